"""An agent behind HTTP, or as the tools of an MCP server. Needs the `serve` extra."""

from .http import create_app
from .tools import create_mcp_server

__all__ = ["create_app", "create_mcp_server"]
