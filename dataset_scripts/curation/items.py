"""What a reviewer decides on, and how a change to one part of it reaches the others."""

import hashlib
import re
import uuid
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from processing_uihawk import Box, Element
from processing_uihawk.errors import require_text

from ..records import Record
from ..user_files import SAMPLE_FIELDS
from .screens import Sample

TEMPLATE, REVIEWER = "template", "reviewer"


@dataclass(frozen=True)
class Item:
    """An element with the samples made from it, by their ids. Without a `type`, only samples, such as a question."""

    id: str
    type: str = ""
    text: str = ""
    box: Box | None = None
    samples: dict[str, Sample] = field(default_factory=dict)

    @classmethod
    def read(cls, record: Record) -> "Item":
        listed = record.child("samples") if record.has("samples") else replace(record, values={})
        samples = {key: Sample.read(listed.child(key)) for key in listed.values}
        text = record.get("text", str, "")
        return cls(record.text("id"), record.text("type", ""), text, record.get("box", Box.parse, None), samples)

    def repeats_text(self, sample: Sample) -> bool:
        """Whether the sample only reads the element's text from its box, or finds the box from that text."""
        is_plain = sample.labelled_by in (TEMPLATE, REVIEWER) and tuple(sample.box) == self.box
        return is_plain and wording(sample) == (self.text.strip(),)

    @property
    def label(self) -> str | None:
        """The id of the sample that stands for the element's text."""
        made = [key for key, sample in self.samples.items() if sample.labelled_by == TEMPLATE]
        task = "referring" if self.type == "TEXT" else "grounding"
        return next((key for key in made if self.type and self.samples[key].task == task), None)


def digest(*values: Any) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]


def new_id() -> str:
    return uuid.uuid4().hex[:12]


def wording(sample: Sample) -> tuple[str, ...]:
    return tuple(filter(None, [sample.query, *sample.answers]))


def content(sample: Sample) -> tuple[Any, ...]:
    """What a sample says, whoever wrote it."""
    return sample.task, wording(sample), tuple(sample.box)


def read_typed_sample(record: Record) -> Sample:
    """A sample as a reviewer gave it. Text that would have no place in it is refused."""
    sample = Sample.read(record)
    for name in ("query", "box", "answers"):
        if record.has(name) and name not in SAMPLE_FIELDS[sample.task]:
            raise record.error(name, f"a {sample.task} sample has no {name}; empty it, or change the task.")
    for text in wording(sample):
        require_text(text, "text")
    return replace(sample, labelled_by=REVIEWER, corrected=True)


def edited(item: Item, changes: Record, size: tuple[int, int]) -> Item:
    """The item with the fields that `changes` names. An item that is still empty gets samples for its text."""
    after = replace(item, samples=dict(item.samples))
    if "box" in changes.values:
        after = replace(after, box=Box.parse(changes.values["box"]).require_inside(size))
    if "type" in changes.values or "text" in changes.values:
        text = changes.text("text", "") if "text" in changes.values else item.text
        if after.box is None:
            raise changes.error("box", "an element needs one; drag over the picture to draw it.")
        element = Element(changes.text("type", item.type).upper(), after.box, text)
        if text or element.type == "TEXT":
            require_text(text, "element's text")
        after = replace(after, type=element.type, text=text)
    listed = changes.child("samples") if changes.has("samples") else replace(changes, values={})
    for key, values in listed.values.items():
        if values is None:
            after.samples.pop(key, None)
        else:
            known = asdict(item.samples[key]) if key in item.samples else {}
            sample = read_typed_sample(replace(changes, values=known | listed.child(key).values))
            after.samples[key if known or key == item.id else new_id()] = sample
    if after.text and after.box and not item.type:
        if after.type == "TEXT":
            after.samples[new_id()] = Sample("referring", "", [*after.box], [after.text], REVIEWER, True)
        after.samples[new_id()] = Sample("grounding", after.text, [*after.box], [], REVIEWER, True)
    return carried(item, after)


def carried(before: Item, after: Item) -> Item:
    """Pass a new box, text or description on to the samples that were made from the old one."""
    samples, descriptions = {}, _descriptions(before)
    for key, sample in after.samples.items():
        if (old := before.samples.get(key)) is None:
            samples[key] = sample
            continue
        if after.box and after.box != before.box and sample.box == old.box:
            sample = replace(sample, box=[*after.box])
        if wording(sample) == wording(old):
            source = descriptions.get(key)
            if (source and source not in after.samples) or (before.repeats_text(old) and not after.text):
                continue
            if source and after.samples[source].answers != before.samples[source].answers:
                sample = replace(sample, query=after.samples[source].answers[0])
            elif before.text and after.text and after.text != before.text:
                sample = _requoted(sample, before.text.strip(), after.text)
        is_same = content(sample) == content(old)
        samples[key] = old if is_same else replace(sample, labelled_by=old.labelled_by, corrected=True)
    return replace(after, samples=samples)


def _descriptions(item: Item) -> dict[str, str]:
    """For each grounding sample, the referring sample that it is the twin of."""
    twins: dict[str, str] = {}
    for maker in {sample.labelled_by for sample in item.samples.values()}:
        made = {key: sample.task for key, sample in item.samples.items() if sample.labelled_by == maker}
        grounding, referring = ([key for key in made if made[key] == task] for task in ("grounding", "referring"))
        twins.update(zip(grounding, referring, strict=False))
    return twins


def _requoted(sample: Sample, old: str, new: str) -> Sample:
    # Latin text counts only as whole words, so that correcting "on" leaves "button" alone.
    quoted = re.compile(rf"(?<![A-Za-z0-9]){re.escape(old)}(?![A-Za-z0-9])" if old.isascii() else re.escape(old))
    query, *answers = (new.join(quoted.split(text)) for text in [sample.query, *sample.answers])
    return replace(sample, query=query, answers=answers)
