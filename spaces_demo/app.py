"""What a Space runs. It sets the address and the port through Gradio's variables."""

import os

import uihawk
from spaces_demo import serve

if __name__ == "__main__":
    serve(uihawk.Agent.from_pretrained(os.environ.get("UIHAWK_CHECKPOINT", uihawk.DEFAULT_CHECKPOINT))).block_thread()
