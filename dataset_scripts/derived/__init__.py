"""Episodes that are derived from a crawl's graph, without the device."""

from ..curation.graph import Graph
from .episodes import Teacher

__all__ = ["Graph", "Teacher"]
