"""Synthetic screens with exact labels."""

from .build import build_rendered

__all__ = ["build_rendered"]
