"""The whole page."""

import gradio as gr

from uihawk import Agent

from .common import launch
from .live import add_live
from .one_screen import add_one_screen
from .stream import add_stream

_INTRODUCTION = """# UI-Hawk
Find, describe, ask about and act on phone screens, in English and Chinese. The default is a 500M model adapted on
synthetic screens, not the paper's 7B. On a CPU the first answer about a screen takes some seconds."""
_HOUR = 3600


def serve(agent: Agent, host: str | None = None, port: int | None = None) -> gr.Blocks:
    """Start the server and return at once. Without `host` it listens on loopback, unless a Space says otherwise."""
    with gr.Blocks(title="UI-Hawk", analytics_enabled=False, delete_cache=(_HOUR, _HOUR)) as page:
        gr.Markdown(_INTRODUCTION)
        for title, add_tab in (("One screen", add_one_screen), ("A stream", add_stream), ("Live", add_live)):
            with gr.Tab(title):
                add_tab(agent)
    return launch(page, host, port)
