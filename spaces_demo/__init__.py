"""The Gradio Space. Needs the `demo` extra."""

from .export import export_space
from .page import serve

__all__ = ["export_space", "serve"]
