"""Goals that are nearly a task's own. For them, the task's episode is a mistake that looks like success."""

import re
from collections.abc import Callable, Sequence

from .aims import Aim, Wisher
from .builder import Builder, Offer
from .descriptions import Node
from .state import Setting

_UNFINISHED = 0.2  # of rivals ask for all that the task does, and for more


class RivalWisher(Wisher):
    """An agent types only what its instruction has, so a rival asks for the texts that the task's `aims` type."""

    def __init__(self, builder: Builder, aims: Sequence[Aim]) -> None:
        super().__init__(builder)
        self._aims, self._replaced = list(aims), self.rng.choice([one for one in aims if one.kind != "see"] or aims)
        values = self._replaced.values.items()
        self._typed = list(filter(None, [self._replaced.query, *(text for one, text in values if one.is_text)]))

    def aims(self) -> list[Aim]:
        """There are none if the app has nothing that could be confused with the task."""
        own = self._replaced
        if len(self._aims) == 1 and own.kind in ("change", "send") and self.chance(_UNFINISHED):
            further = self.second_aim(own)
            return self.rng.sample([own, further], 2) if further else []
        offer = self._near(own.offer)
        if offer is None or (aim := self.aim(offer)) is None or (offer is own.offer and aim.values == own.values):
            return []
        return [aim if one is own else one for one in self._aims]

    def _near(self, own: Offer) -> Offer | None:
        likenesses: list[tuple[float, Callable[[Offer], bool]]] = [
            (3, lambda one: one is own),  # with another option, or with more fields
            (4, lambda one: one.node.label == own.node.label and one.record is not own.record),
            (3, lambda one: one.widget.layers[-1] is own.widget.layers[-1]),
            (3, lambda one: one.node.kind == own.node.kind),
            (1.5, lambda one: True),
        ]
        taken = [aim.offer for aim in self._aims if aim.offer is not own or own.node.kind not in ("choice", "form")]
        offers = [one for one in self.builder.offers if all(one is not other for other in taken)]
        offers = [one for one in offers if not self._typed or one.node.kind in ("field", "form", "search")]
        groups = [(weight, found) for weight, is_alike in likenesses if (found := list(filter(is_alike, offers)))]
        if not groups:
            return None
        return self.rng.choice(self.rng.choices(groups, [weight for weight, _ in groups])[0][1])

    def _query(self, offer: Offer) -> str:
        return self._typed[0] if self._typed else super()._query(offer)

    def _value(self, node: Node, setting: Setting, is_met: bool = False) -> tuple[str, Sequence[str]]:
        value, wants = super()._value(node, setting, is_met)
        alike = [one for one in self._typed if setting.is_text and _kind(one) == _kind(value) and one != setting.first]
        if alike:
            self._typed.remove(value := alike[0])
        return value, wants


def _kind(text: str) -> tuple[bool, bool]:
    return "@" in text, bool(re.fullmatch(r"\D{0,2}[\d\W]+", text))
