"""From an app to reviewed training data: crawl, annotate, dedupe, label, review, build."""

from .annotate import annotate
from .build import build_curated
from .crawl import crawl
from .dedupe import dedupe
from .label import label
from .review import Review
from .screen_annotation import convert_screen_annotation
from .screens import Sample

__all__ = ["Review", "Sample", "annotate", "build_curated", "convert_screen_annotation", "crawl", "dedupe", "label"]
