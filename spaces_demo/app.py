"""What a Space runs. Its variables choose the model, and Gradio's set the address and the port."""

import os
from importlib import import_module

# ZeroGPU's package must be imported before torch. The platform installs it.
spaces = import_module("spaces") if os.environ.get("SPACES_ZERO_GPU", "").lower() in ("1", "true") else None

import uihawk  # noqa: E402
from spaces_demo import serve  # noqa: E402
from spaces_demo.zero_gpu import on_zero_gpu  # noqa: E402


def loaded(checkpoint: str, dialect: str | None = None, planner: uihawk.ChatEndpoint | None = None) -> uihawk.Agent:
    if spaces is None:
        return uihawk.Agent.from_pretrained(checkpoint, dialect=dialect, planner=planner)
    agent = uihawk.Agent.from_pretrained(checkpoint, device="cuda", dtype="bfloat16", dialect=dialect)
    return on_zero_gpu(agent, spaces.GPU(duration=30), planner)


def chosen_agent() -> uihawk.Agent:
    names = ("CHECKPOINT", "MODEL", "DIALECT", "PLANNER")
    checkpoint, model, dialect, planner_name = (os.environ.get(f"UIHAWK_{name}") or None for name in names)
    planner = uihawk.ChatEndpoint(planner_name) if planner_name else None
    if model:
        return uihawk.Agent.from_endpoint(model, dialect=dialect, planner=planner)
    return loaded(checkpoint or uihawk.DEFAULT_CHECKPOINT, dialect, planner)


if __name__ == "__main__":
    second = os.environ.get("UIHAWK_SECOND_CHECKPOINT")
    serve(chosen_agent(), others={second: loaded(second)} if second else None).block_thread()
