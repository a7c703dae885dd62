"""A screen's elements with the mistakes that OCR and the element heads make, and without running either."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace

from devices_uihawk.generated.view import Shown, View
from processing_uihawk import Box, Element
from processing_uihawk.elements import type_of

from .apps import element_of

# What each role is mistaken for, in a line of text and in a control. A repeated role is likelier.
_CONFUSED_LINES = {
    "text": ("row", "row", "title", "field", "button"),
    "title": ("text", "row", "tab"),
    "button": ("row", "tab", "link", "text", "field", "title"),
    "link": ("text", "button", "row", "title"),
    "row": ("text", "text", "title", "button", "link", "field"),
    "tab": ("button", "row", "text", "link"),
    "field": ("text", "row", "select", "button"),
    "select": ("field", "button", "row"),
}
_CONFUSED_CONTROLS = {
    "field": ("select",),
    "select": ("field",),
    "checkbox": ("radio", "icon"),
    "radio": ("checkbox", "icon"),
    "switch": ("checkbox", "icon"),
    "icon": ("picture", "checkbox"),
    "picture": ("icon",),
}
_FAINT = {"field": 0.15, "select": 0.15, "checkbox": 0.1, "radio": 0.1}  # shares of apps in which most go unseen
_UNSEEN_FOCUS = 0.15  # likewise
_EXACT, _WORDED, _ROLELESS, _BARE_FIELDS = 0.3, 0.12, 0.2, 0.1  # of apps
_STRAY_ICONS = ("Forward", "Expand", "Search", "Check", "Close", "More options")
_MISREAD = (*"lI10Oo.一口", "")


def elements_as_read(view: View, seed: str, language: str) -> list[Element]:
    """Mostly with noise. Some apps give them exactly, as a device's tree does, which calls an icon by any name."""
    view = replace(view, shown=list(_restyled(view.shown, seed, language)))
    if random.Random(f"{seed}-exact").random() >= _EXACT:
        return noisy_elements(view, seed)
    elements = []
    for one in (one for one in view.shown if not (one.text and one.role == "keyboard")):
        element = element_of(one)
        if element.names and one.widget and (icon := one.widget.icon):
            name = random.Random(f"{seed}{element.text}").choice(icon.names(language) or icon.english)
            element = replace(element, text=name, names=())
        elements.append(element)
    return sorted(elements, key=lambda one: (one.box.y1, one.box.x1))


def _restyled(shown: Iterable[Shown], seed: str, language: str) -> Iterator[Shown]:
    """Some apps write a word where others draw an icon. In some, nothing tells a button or a field from a line."""
    style = random.Random(f"{seed}-style")
    is_worded, is_roleless = style.random() < _WORDED, style.random() < _ROLELESS
    plain_role, is_bare = style.choice(["text", "row", "row"]), style.random() < _BARE_FIELDS
    for one in shown:
        role, text, widget = one.role, one.text, one.widget
        if is_bare and role == "field" and not one.focused:
            if text:
                yield one._replace(role=plain_role)
            continue
        if is_worded and role == "icon" and widget and widget.icon and not widget.label:
            names = (widget.icon.names(language) or widget.icon.english)[:3]
            role, text = "button", random.Random(f"{seed}{names}").choice(names)
        if is_roleless and text and role not in ("field", "keyboard"):
            role = plain_role
        yield one._replace(role=role, text=text)


def noisy_elements(view: View, seed: str) -> list[Element]:
    """From top to bottom. Within one `seed`, an element is mistaken in the same way on every screen."""
    rate = random.Random(seed).choice([0.3, 0.6, 1, 1, 2])  # some apps are harder to read than others
    lines, controls = list[Element](), list[Element]()
    for element in (element_of(one) for one in view.shown if not (one.text and one.role == "keyboard")):
        rng, box = random.Random(f"{seed}{element.text or element.box.x1}{element.role}"), element.box
        # A style that misleads once misleads every time.
        style = random.Random(f"{seed}{element.role}{element.type == 'TEXT'}")
        if element.type != "TEXT":
            is_faint = style.random() < _FAINT.get(element.role, 0)
            if rng.random() > (0.75 if is_faint else 0.05 * rate):
                controls.append(_named(_mistaken(element, rng, style, rate), rng))
            continue
        if rng.random() > 0.01 * rate + 0.2 * (len(element.text) == 1):
            lines.append(_misread(_mistaken(element, rng, style, rate), rng, rate))
        if rng.random() < 0.04 * rate:  # an arrow or a sign that the DOM does not list
            stray = Box(view.size[0] - 2 * box.height, box.y1, view.size[0] - box.height, box.y2)
            controls.append(_named(Element("WIDGET", stray, "", (), "icon", False, False, element.covered), rng))
    return sorted([*_joined(lines), *controls], key=lambda one: (one.box.y1, one.box.x1))


def _mistaken(element: Element, rng: random.Random, style: random.Random, rate: float) -> Element:
    """Now and then with another role or state."""
    rivals = (_CONFUSED_LINES if element.type == "TEXT" else _CONFUSED_CONTROLS).get(element.role, (element.role,))
    rival, is_misleading, shows_focus = style.choice(rivals), style.random() < 0.06 * rate, style.random()
    checked, focused, covered = (
        bool(state) != (rng.random() < 0.015 * rate)
        for state in (element.checked, element.focused and shows_focus > _UNSEEN_FOCUS, element.covered)
    )
    role = rival if rng.random() < 0.03 * rate or is_misleading else element.role
    return replace(element, role=role, checked=checked, focused=focused, covered=covered)


def _misread(line: Element, rng: random.Random, rate: float) -> Element:
    if len(line.text) <= 3 or rng.random() > 0.03 * rate:
        return line
    at = rng.randrange(len(line.text))
    return replace(line, text=line.text[:at] + rng.choice(_MISREAD) + line.text[at + 1 :])


def _named(control: Element, rng: random.Random) -> Element:
    """Whatever is taken for an icon gets a name, which is mostly its own."""
    name = control.text if control.text and rng.random() < 0.88 else rng.choice(_STRAY_ICONS)
    name = name if control.role == "icon" else ""
    return replace(control, type=type_of(control.role, name), text=name, names=())


def _joined(lines: Iterable[Element]) -> list[Element]:
    """OCR reads neighbours as one line, such as a link and the words around it."""
    joined: list[Element] = []
    for line in lines:
        box, last = line.box, joined[-1].box if joined else None
        is_level = last and abs(last.center[1] - box.center[1]) < 0.3 * box.height
        if last and is_level and -2 <= box.x1 - last.x2 < 0.55 * box.height:
            wider = max(joined[-1], line, key=lambda one: one.box.width)
            joined[-1] = replace(wider, box=last._replace(x2=box.x2), text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined
