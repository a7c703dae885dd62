"""Turn a whole table of samples, as `Review.save` takes it, into decisions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from processing_uihawk import Box, InputError

from ..records import Record
from .decisions import Decision, changed_samples
from .items import Item, carried, content, new_id, read_typed_sample, wording
from .screens import Sample
from .sheet import Sheet


def decisions_from_rows(
    name: str, rows: Sequence[dict[str, Any]], sheet: Sheet, size: tuple[int, int], last_read: list[Sample] | None
) -> list[Decision]:
    """`last_read` is what the caller was given, if that is known."""
    records = [Record(row, Path(name), f"row {place}") for place, row in enumerate(rows, 1)]
    samples, present = [read_typed_sample(record) for record in records], sheet.samples()
    if Counter(map(content, samples)) == Counter(map(content, present.values())):
        return [Decision.to_keep(item, item) for item in sheet.kept() if item.samples]
    if last_read is not None and last_read != list(present.values()):
        raise InputError(
            f"The samples of {name!r} have changed since they were read, so nothing was saved; read them again."
        )
    withdrawn, contents = set(map(content, sheet.withdrawn())), set(map(content, present.values()))
    by_number = {str(number): key for number, key in enumerate(present, 1)}
    given, added = sheet.ambiguous(), []  # these have no rows, so the caller did not leave them out
    for record, sample in zip(records, samples, strict=True):
        if content(sample) in withdrawn:
            raise InputError(
                f"{record.where} was rejected or edited earlier, so nothing was saved; "
                "read the samples again, or undo that decision."
            )
        if sample.box and content(sample) not in contents:
            with record.blaming("box"):
                Box(*sample.box).require_inside(size)
        key = by_number.pop(record.text("number", ""), None)
        if content(sample) in contents and (key is None or content(present[key]) != content(sample)):
            if record.has("number"):
                raise record.error("number", "that sample has another number now; read the samples again.")
            key = next((key for key in present if key not in given and content(present[key]) == content(sample)), None)
        if key is not None and present[key].task == sample.task:
            given[key] = sample
        else:
            added.append(sample)
    decisions = []
    for item in sheet.kept():
        after = replace(item, samples={key: given[key] for key in item.samples if key in given})
        if item.samples:
            decisions.append(replace(_decision(item, after), wrong=changed_samples(item, after)))
            if decisions[-1].verdict == "reject":  # a row that was rewritten outlives its element
                added += [one for key, one in after.samples.items() if content(one) != content(item.samples[key])]
    return decisions + [_addition(sample) for sample in added]


def _decision(item: Item, after: Item) -> Decision:
    """A row's new box moves its element, and the label's row speaks for the element's text."""
    if item.label and item.label not in after.samples:
        return Decision.to_reject(item)
    if moved := [sample.box for key, sample in after.samples.items() if sample.box != item.samples[key].box]:
        after = replace(after, box=Box(*moved[0]))
    if item.label and (words := wording(after.samples[item.label])) != wording(item.samples[item.label]):
        after = replace(after, text=words[0])
    after = carried(item, after)
    return Decision.to_keep(item, after) if after.type or after.samples else Decision.to_reject(item)


def _addition(sample: Sample) -> Decision:
    empty = Item(new_id())
    return Decision.to_keep(
        empty, replace(empty, box=Box(*sample.box) if sample.box else None, samples={new_id(): sample})
    )
