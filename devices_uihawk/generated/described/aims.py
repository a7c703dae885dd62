"""What people want from a described app: in their own words, or by its labels, but never by the route."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..app import Widget
from .builder import Builder, Offer, form_parts
from .descriptions import Node
from .state import ON, Setting

_PLACEHOLDER = re.compile(r"([\"“「']?)\{(.*?)\}")
_IN_OWN_WORDS = 0.55
_WEIGHTS = {"switch": 4, "choice": 4, "field": 3, "form": 4, "action": 4, "page": 2, "tab": 0.5, "list": 0.8}
_WEIGHTS |= {"search": 2, "fact": 0.6}


@dataclass(eq=False)
class Aim:
    """`kind` is to `change` a setting, `send` a form or an action, `open` a screen, `see` a fact, or `search`."""

    kind: str
    offer: Offer
    text: str
    values: dict[Setting, str] = field(default_factory=dict)
    query: str = ""
    places: list[Widget] = field(default_factory=list)  # where to look, if the app lacks it


class Wisher:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.app, self.words, self.rng = builder, builder.app, builder.words, builder.rng
        self.chance = builder.chance

    def aims(self) -> list[Aim]:
        """Those of one task. A few are met already, and a few cannot be met."""
        while (first := self.aim(self._offer(), is_met=self.chance(0.05))) is None:
            pass
        if self.chance(0.06) and self._take_away(first):
            return [first]
        if first.kind in ("change", "send") and self.chance(0.15) and (second := self.second_aim(first)):
            return [first, second]
        if first.kind == "search" and self.chance(0.4):
            listing = self.app.listing_of(first.offer.widget)
            for offer in self.rng.sample(self.builder.offers, len(self.builder.offers)):
                if (
                    offer.record in listing.records
                    and first.query in offer.record.item.label
                    and (then := self.aim(offer))
                ):
                    return [first, then]
        return [first]

    def second_aim(self, first: Aim) -> Aim | None:
        """Another change or deed, often on the same screen."""
        layer, record = first.offer.widget.layers[-1], first.offer.record
        others = [
            one
            for one in self.builder.offers
            if (one.setting or one.button)
            and one.node.label != first.offer.node.label
            and not (record and first.kind == "send" and one.record)
        ]
        near = [one for one in others if one.widget.layers[-1] is layer]
        return self.aim(self.rng.choice(near if near and self.chance(0.6) else others)) if others else None

    def instruction(self, aims: Sequence[Aim], naming_share: float) -> str:
        text = self.rng.choice(self.words.phrases["also"]).join(aim.text for aim in aims)
        if self.chance(naming_share):
            text = self.words.say("in_app", x=text, v=self.builder.name)
        text = self.words.say("goal_frame", x=text) if text[-1] not in ".?!。？！" else text
        return text[0].upper() + text[1:] if self.chance(0.7) else text

    def aim(self, offer: Offer, is_met: bool = False) -> Aim | None:
        node, setting = offer.node, offer.setting
        if setting:
            value, wants = self._value(node, setting, is_met)
            phrase = ("turn_off", "turn_on")[bool(value)] if node.kind == "switch" else "set_to"
            text = self._say(offer, wants, phrase, {"v": value}, is_typed=setting.is_text)
            return Aim("change", offer, text, {setting: value})
        if node.kind == "form":
            return self._form(offer)
        if node.kind == "action":
            return Aim("send", offer, self._say(offer, node.wants, "act", {}))
        if node.kind == "search":
            query = self._query(offer)
            return Aim("search", offer, self._say(offer, node.search, "search", {"v": query}, True), query=query)
        if node.kind == "fact":
            return Aim("see", offer, self._say(offer, node.wants, "look_up", {}))
        if node.kind == "tab" and offer.widget in self.app.on:
            return None
        return Aim("open", offer, self._say(offer, node.wants, "visit", {}))

    def _offer(self) -> Offer:
        """First its kind, as records would outnumber everything else."""
        groups: dict[tuple[str, bool], list[Offer]] = {}
        for offer in self.builder.offers:
            groups.setdefault((offer.node.kind, bool(offer.record)), []).append(offer)
        weights = [
            _WEIGHTS[kind] * (0.85 if on_record else 1) * min(len({one.node.label for one in own}), 4) ** 0.5
            for (kind, on_record), own in groups.items()
        ]
        return self.rng.choice(self.rng.choices(list(groups.values()), weights)[0])

    def _query(self, offer: Offer) -> str:
        cell = self.rng.choice(self.app.listing_of(offer.widget).records).item.label
        return max(cell.split(), key=len, default=cell) if self.chance(0.4) else cell

    def _value(self, node: Node, setting: Setting, is_met: bool = False) -> tuple[str, Sequence[str]]:
        """A value for the setting, and the wants that ask for it."""
        if node.kind == "switch":
            value = setting.first if is_met else ON * (not setting.first)
            return value, node.enable if value else node.disable
        if node.kind == "choice":
            options = {self.builder.label(written): wants for written, wants in node.options.items()}
            value = self.rng.choice([one for one in options if (one == setting.first) == is_met] or list(options))
            return value, [*options[value], *options[value], *node.wants]
        value = self.rng.choice([one for one in node.values if one != setting.first] or node.values)
        if re.fullmatch(r"\D{0,2}[\d.,]+", value) and self.chance(0.6):
            value = re.sub(r"[1-9]", lambda _: str(self.rng.randint(1, 9)), value)
        elif not re.search(r"[\d@/]", value) and self.chance(0.2):  # so that values are read, and not remembered
            value = self.words.value("sentence" if len(value.encode()) > 28 else self.rng.choice(["phrase", "product"]))
        return value if value != setting.first else self.words.value("number"), node.wants

    def _form(self, offer: Offer) -> Aim | None:
        node, label = offer.node, self.builder.label
        settings = self.app.forms[offer.button or offer.widget]
        parts = {one.labels[0]: (one, setting) for one, setting in zip(form_parts(node), settings, strict=True)}
        free = [name for name, (one, _) in parts.items() if one.kind != "switch"]
        want = self.rng.choice(node.wants)
        names = [name for _, name in _PLACEHOLDER.findall(want) if name != "x"]
        is_own = bool(names) and set(names) <= set(free) and self.chance(0.75) and (not offer.record or "{x}" in want)
        if not is_own:
            names = free[:1] + [name for name in free[1:3] if self.chance(0.5)]
        values = {name: self._value(*parts[name])[0] for name in parts if name in names}
        if is_own:
            text = self._filled(want, offer, values, True)
        else:
            pairs = [
                self.words.say("pair", g=label(parts[name][0].label).lower(), v=self._quoted(value, 0.6))
                for name, value in values.items()
            ]
            text = self._of_record(
                self.words.say("with", x=label(node.label).lower(), v=self.words.listed(pairs)), offer
            )
        return Aim("send", offer, text, {parts[name][1]: value for name, value in values.items()}) if values else None

    def _say(
        self, offer: Offer, wants: Sequence[str], phrase: str, values: dict[str, str], is_typed: bool = False
    ) -> str:
        node, record = offer.node, offer.record
        wants = [one for one in wants if (not is_typed or "{v}" in one) and (not record or "{x}" in one)]
        if wants and self.chance(_IN_OWN_WORDS):
            return self._filled(self.rng.choice(wants), offer, values, is_typed)
        label = self.builder.label(node.label) if self.chance(0.8) else self.rng.choice(node.labels)
        label = self._quoted(label.lower() if self.chance(0.6) else label, 0.08)
        if record and node.kind == "list":
            return self.words.say("visit", x=self._quoted(record.item.label, 0.3))
        if record and node.kind == "action":
            return self.words.say("act_on", x=label, v=self._quoted(record.item.label, 0.3))
        value = self._quoted(values.get("v", ""), 0.45 if is_typed else 0.15)
        if phrase == "set_to" and record and self.chance(0.75):
            return self.words.say("set_cell", x=label, v=value, g=self._quoted(record.item.label, 0.2))
        if phrase == "set_to" and offer.setting and offer.setting.first != values["v"] and self.chance(0.12):
            phrase = "set_from"
        before = self._quoted(offer.setting.first, 0.45) if offer.setting else ""
        return self._of_record(self.words.say(phrase, x=label, v=value, g=before), offer)

    def _of_record(self, text: str, offer: Offer) -> str:
        return (
            self.words.say("of_record", x=text, v=self._quoted(offer.record.item.label, 0.3)) if offer.record else text
        )

    def _filled(self, want: str, offer: Offer, values: dict[str, str], is_typed: bool) -> str:
        given, share = {"x": offer.record.item.label if offer.record else ""} | values, self.rng.choice([0, 0.5, 1])

        def fill(found: re.Match[str]) -> str:
            value = given.get(found[2], "")
            return found[1] + value if found[1] else self._quoted(value, share * (1 if is_typed else 0.3))

        return _PLACEHOLDER.sub(fill, want)

    def _quoted(self, text: str, probability: float) -> str:
        return self.builder.word("quoted").format(x=text) if self.chance(probability) else text

    def _take_away(self, aim: Aim) -> bool:
        """Make the aim impossible, if it lies behind something: nobody gives up before having looked."""
        widget, parent = aim.offer.widget, aim.offer.widget.parent
        twins = [one for one in self.builder.offers if set(one.node.labels) & set(aim.offer.node.labels)]
        if parent is None or len(widget.layers) < 2 or aim.kind == "search" or widget.kind in ("item", "tab"):
            return False
        if len(parent.children) < 2 or any(one.record is aim.offer.record for one in twins if one is not aim.offer):
            return False
        parent.children.remove(widget)
        beside = (menu for menu in self.app.menus if menu.layers[-2] is widget.layers[-1] and menu.place == "popup")
        aim.places = [
            parent,
            *sorted((one for one in beside if one.path[-3].kind != "item"), key=lambda one: one.id)[:1],
        ]
        if widget.layers[-1] in self.app.menus and not aim.offer.record and len(aim.places) < 2:
            pages = (
                one.widget.opens for one in self.builder.offers if one.node.screen == "settings" and not one.record
            )
            aim.places += [page for page in pages if page and widget not in page.path][-1:]
        return True
