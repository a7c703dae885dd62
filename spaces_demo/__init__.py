"""The Gradio Space. Needs the `demo` extra."""

from .export import export_space
from .page import serve
from .review import serve_review

__all__ = ["export_space", "serve", "serve_review"]
