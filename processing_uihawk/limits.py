"""The most that UI-Hawk reads, each well above real use. docs/files.md lists them."""

from typing import NamedTuple


class Limit(NamedTuple):
    most: float
    unit: str


FILE = Limit(512, "MiB")  # a table, a COCO file or an image; COCO's largest has 448
SMALL_FILE = Limit(32, "MiB")  # an episode, a tree or a file of curation
WORKBOOK = Limit(100, "MiB when unpacked")
SHEET = Limit(5_000_000, "cells in a sheet")
ROW = Limit(10_000_000, "characters")
TEXT = Limit(1_000_000, "characters")
NESTING = Limit(256, "levels of nesting")
STEPS = Limit(5_000, "steps")
IMAGE = Limit(100, "megapixels")
SCREEN = Limit(40, "megapixels, which is all that OCR reads")
ELEMENTS = Limit(4_000, "elements")
