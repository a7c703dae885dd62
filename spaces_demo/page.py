"""The whole page."""

import os
from collections.abc import Mapping

import gradio as gr

from uihawk import Agent
from utils_uihawk import is_loopback

from .common import ON_PAGE, asset, launch
from .live import add_live
from .models import OURS, Models, name_of
from .one_screen import add_one_screen
from .routes import add_routes
from .side_by_side import add_side_by_side
from .stream import add_stream

_INTRODUCTION = """# UI-Hawk
Find, describe, ask about and act on phone screens, in English and Chinese."""
_OUR_MODEL = """The default is a 500M model adapted on synthetic screens, not the paper's 7B. On a CPU the first answer
about a screen takes some seconds."""
_HOUR = 3600
_LAST_TAB = "() => [{ __type__: 'update', selected: uihawk.lastTab ?? 'One screen' }]"


def _is_private(host: str | None) -> bool:
    address = host or os.environ.get("GRADIO_SERVER_NAME", "127.0.0.1")
    is_shared = os.environ.get("SPACE_ID") or os.environ.get("GRADIO_SHARE", "").lower() == "true"
    return is_loopback(address) and not is_shared


def _tab(title: str) -> gr.Tab:
    tab = gr.Tab(title, id=title)
    tab.select(None, js=f"() => uihawk.remember('tab', '{title}')", **ON_PAGE)
    return tab


def serve(
    agent: Agent, host: str | None = None, port: int | None = None, *, others: Mapping[str, Agent] | None = None
) -> gr.Blocks:
    """Start the server and return at once. Without `host` it listens on loopback, unless a Space says otherwise.

    `others` are further agents to choose from, by name. Only on loopback can a visitor add more.
    """
    models, name = Models(agent, others or {}), name_of(agent)
    with gr.Blocks(title="UI-Hawk", fill_width=True, analytics_enabled=False, delete_cache=(_HOUR, 12 * _HOUR)) as page:
        with gr.Row(equal_height=False):
            with gr.Column(scale=3):
                about = _OUR_MODEL if name == OURS else f"This page runs `{name.replace('`', ' ')}`."
                gr.Markdown(f"{_INTRODUCTION} {about}")
            chooser = models.chooser("Model")
        with gr.Tabs() as tabs:
            for title, add_tab in (("One screen", add_one_screen), ("A stream", add_stream), ("Live", add_live)):
                with _tab(title):
                    add_tab(models, chooser)
            with _tab("Side by side"):
                add_side_by_side(models)
            if _is_private(host):
                with _tab("Models"):
                    models.add_form(page)
        page.load(None, None, tabs, js=_LAST_TAB, **ON_PAGE)
        add_routes(models)
    return launch(page, host, port, css=asset("page.css"), head=f"<script>{asset('page.js')}</script>")
