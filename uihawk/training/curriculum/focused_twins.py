"""Pairs that differ only in the focus: a field that has it already is typed into, and not tapped first."""

from collections.abc import Iterator, Sequence

from dataset_scripts.schemas import Row
from processing_uihawk import Action, Box


def focused_twins(episodes: Sequence[Row]) -> Iterator[Row]:
    """An episode of one step for each first step that taps a field in order to fill it."""
    for episode in episodes:
        for at, step in enumerate(episode["steps"]):
            for lesson in [step] * (at == 0) + step["first_steps"]:
                values = [lesson["instruction"][start:stop] for start, stop, part in lesson["marks"] if part == "value"]
                fields = [one for one in map(step["elements"].__getitem__, lesson["right"]) if one["role"] == "field"]
                if values and fields:
                    frame = Box(*fields[0]["frame"])
                    elements = [one | {"focused": frame.contains(Box(*one["box"]).center)} for one in step["elements"]]
                    twin = {
                        "instruction": lesson["instruction"],
                        "marks": lesson["marks"],
                        "size": step["size"],
                        "elements": elements,
                        "action": str(Action("TYPE", text=values[0])),
                        "right": [],
                        "first_steps": [],
                    }
                    yield {"id": episode["id"], "instruction": lesson["instruction"], "steps": [twin]}
