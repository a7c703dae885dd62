"""A screen as its reviewer left it: the annotation and the samples, with the decisions laid over them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from processing_uihawk import Box, Element
from processing_uihawk.elements import flattened

from .decisions import Decision, Step, read_steps
from .items import Item, content, digest
from .matching import Versions, element_ids, has_said, owner, stable_ids
from .screens import Sample, Screen


class Sheet:
    """`items` holds the rejected ones too. `places` has each sample's position in the samples file."""

    def __init__(self, screen: Screen, steps: list[Step] | None = None) -> None:
        self.steps = read_steps(screen) if steps is None else steps
        self.history: dict[str, list[Decision]] = {}
        self.last_round: dict[str, str] = {}
        for step in self.steps:
            for decision in step.decisions:
                self.history.setdefault(decision.after.id, []).append(decision)
                self.last_round[decision.after.id] = step.round
        decided = {
            key: [item for one in decisions for item in (one.before, one.after)]
            for key, decisions in self.history.items()
        }
        self._tree = screen.read_elements() if screen.file("annotation").exists() else []
        elements = list(flattened(self._tree))
        self._tree_ids = element_ids(elements, decided)
        self.items = {
            key: Item(key, one.type, one.text, one.box) for key, one in zip(self._tree_ids, elements, strict=True)
        }
        self.items |= {key: replace(forms[-1], samples=dict(forms[-1].samples)) for key, forms in decided.items()}
        samples = screen.read_labels().samples
        self.places = {key: place for place, key in enumerate(stable_ids(map(content, samples)))}
        self._hand_out(dict(zip(self.places, samples, strict=True)), decided)
        others = sorted((item for key, item in self.items.items() if key not in self._tree_ids), key=self._order)
        self.items = {key: self.items[key] for key in self._tree_ids} | {item.id: item for item in others}

    def _hand_out(self, samples: dict[str, Sample], decided: Versions) -> None:
        """Give each sample that no decision covers to its item."""
        covered = {key for forms in decided.values() for item in forms for key in item.samples}
        undecided = [item for item in self.items.values() if item.id not in decided]
        for key, sample in samples.items():
            if key in covered:
                continue
            if (item_id := owner(sample, undecided, decided)) is None:
                item_id = digest(key)
                self.items[item_id] = Item(item_id, box=Box(*sample.box) if sample.box else None)
                undecided.append(self.items[item_id])
            item = self.items[item_id]
            if item_id not in decided:
                item.samples[key] = sample
            elif not any(has_said(form, sample) for form in decided[item_id]):
                item.samples[key] = replace(sample, box=list(item.box or ()))

    def _order(self, item: Item) -> tuple[bool, int]:
        return item.box is None, min(map(self._place, item.samples), default=len(self.places))

    def _place(self, key: str) -> int:
        return self.places.get(key, len(self.places))

    def is_rejected(self, item: Item) -> bool:
        return item.id in self.history and self.history[item.id][-1].verdict == "reject"

    def kept(self) -> list[Item]:
        return [item for item in self.items.values() if not self.is_rejected(item)]

    def approved(self) -> set[str]:
        """The ids of the samples that a reviewer saw and kept."""
        last = (decisions[-1] for decisions in self.history.values())
        return {key for one in last if one.verdict != "reject" for key in one.after.samples}

    def ambiguous(self) -> dict[str, Sample]:
        """The requests that fit two boxes: another has the same words, or they are the text of two elements."""
        requests, asked, written = [], defaultdict(set), defaultdict(set)
        for item in self.kept():
            if item.type != "IMAGE":
                written[_folded(item.text)].add(item.box)
            for key, sample in item.samples.items():
                if sample.task == "grounding":
                    requests.append((key, sample, words := _folded(sample.query)))
                    asked[words].add(tuple(sample.box))
        return {key: sample for key, sample, words in requests if len(asked[words]) > 1 or len(written[words]) > 1}

    def samples(self) -> dict[str, Sample]:
        left_out = self.ambiguous()
        found = {key: sample for item in self.kept() for key, sample in item.samples.items() if key not in left_out}
        return {key: found[key] for key in sorted(found, key=self._place)}

    def withdrawn(self) -> list[Sample]:
        """The samples that were rejected, and those that were edited, as they were before."""
        present = set(map(content, self.samples().values()))
        shown = (one.before for decisions in self.history.values() for one in decisions)
        return [sample for item in shown for sample in item.samples.values() if content(sample) not in present]

    def elements(self) -> list[Element]:
        """The annotation. What a rejected group held moves up a level."""
        unplaced = {item.id: Element(item.type, item.box, item.text) for item in self.kept() if item.type and item.box}
        tree = _revised(self._tree, iter(self._tree_ids), unplaced)
        for element in unplaced.values():
            tree = _inserted(tree, element)
        return tree


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _revised(tree: list[Element], ids: Iterator[str], unplaced: dict[str, Element]) -> list[Element]:
    """Take from `unplaced` each element that still belongs where it was."""
    revised = []
    for old in tree:
        key = next(ids)
        children = _revised(list(old.children), ids, unplaced)
        if key in unplaced and old.box.contains(unplaced[key].box.center):
            revised.append(replace(unplaced.pop(key), children=tuple(children)))
        else:
            revised += children
    return revised


def _inserted(tree: list[Element], new: Element) -> list[Element]:
    """Put an element into the group that holds it, in reading order."""
    x, y = new.box.center
    for place, other in enumerate(tree):
        if (other.children or other.type == "WIDGET") and other.box.contains((x, y)) and other.box.area > new.box.area:
            group = replace(other, children=tuple(_inserted(list(other.children), new)))
            return [*tree[:place], group, *tree[place + 1 :]]
    later = (at for at, other in enumerate(tree) if other.box.y1 > y or (other.box.y2 > y and other.box.x1 > x))
    place = next(later, len(tree))
    return [*tree[:place], new, *tree[place:]]
