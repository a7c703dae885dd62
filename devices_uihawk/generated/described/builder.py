"""Turn a description into the widgets of one app."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from ..app import Widget
from ..look import Look
from ..words import Control, Words
from .arrangement import arrange, icon_key
from .controls import Controls, Scope
from .descriptions import Node
from .state import Listing, Record, Setting

SETTINGS = ("switch", "choice", "field")
_ROOMY_KITS = ("own", "plain", "text")  # whose rows of records can hold a toggle
_SHORT_PAGE = 6  # nodes, under which a button still shows


class Offer(NamedTuple):
    """Something that can be asked of the app."""

    node: Node
    widget: Widget  # that stands for it
    record: Record | None = None
    setting: Setting | None = None
    button: Widget | None = None  # that carries an action out, or sends a form


class Builder(Controls):
    def __init__(self, root: Node, words: Words, look: Look) -> None:
        super().__init__(words, look)
        self.name, self.offers = self.label(root.label), list[Offer]()
        self._known = {label.casefold() for node in root.walk() for label in node.labels}
        self._fillers = set[Node]()  # nobody could guess where they are, so nobody asks for them
        home = self.new("page", self.name if self.chance(0.75) else " ")
        self._fill(home, root.has, None, ())
        if self.is_web and self.chance(0.65):
            self._add_site_links()
        self.app.stack.append(home)
        self.app.refresh()

    def _fill(
        self,
        screen: Widget,
        nodes: Sequence[Node],
        record: Record | None,
        taken: Collection[str],
        left: Sequence[Widget] = (),
        right: Sequence[Widget] = (),
        save: Widget | None = None,
    ) -> None:
        """Draw nodes on a page or a tab. Others have `taken` some places in its bar."""
        places, left, right = arrange(nodes, self.rng, taken), [*left], [*right]
        leaves = [one for node in places["content"] for one in (node.has if node.kind == "section" else [node])]
        kinds, saves_all = {one.kind for one in leaves}, bool(save) and self.is_web
        if not save and taken and kinds.intersection(SETTINGS):
            may_be_saved = (self.is_web or len(leaves) <= _SHORT_PAGE) and not places["tabs"]
            saves_all = may_be_saved and self.habit(0.6 if self.is_web else 0.08, "pages are saved")
            if saves_all or ("field" in kinds and (self.is_web or self.habit(0.25, "inline fields"))):
                save = self.save_button(closes=screen.kind == "page" and self.habit(0.5, "saving leaves"))
                self._toast(save, self.word("saved"))
        content = [
            one for node in places["content"] for one in self._draw(node, Scope("content", record, save, saves_all))
        ]
        right += [one for node in places["bar"] for one in self._draw(node, Scope("bar", record))]
        if save:
            last = max((at for at, one in enumerate(content) if self._is_saved_by(one, save)), default=-1)
            (content if save.kind == "button" else right).insert(last + 1, save)
        screen.add(*self.grouped(content))
        for listing in [one for one in self.app.listings if one.section.parent is screen][:1]:
            if (listing.node.search or self.chance(0.3)) and not record:
                right[:0] = self._searching(listing, screen)
        right += self._menu_of(places["overflow"], Scope("overflow", record))
        self.add_bar(screen, [*left, *self._menu_of(places["drawer"], Scope("drawer", record))], right)
        screen.add(*(one for node in places["floating"] for one in self._draw(node, Scope("floating", record))))
        used = {"", *taken, *(place for place in ("drawer", "overflow", "floating") if places[place])}
        if len(tabs := places["tabs"]) == 1:
            self._fill(screen, tabs[0].has, record, used)
        elif tabs:
            is_low = not taken and all(map(icon_key, tabs)) and not self.is_web and self.chance(0.75)
            screen.add(self._tab_bar(tabs, record, used, is_low))

    def _is_saved_by(self, widget: Widget, save: Widget) -> bool:
        return any(save in one.saves and widget in one.anchor.path for one in self.app.settings)

    def _tab_bar(self, nodes: list[Node], record: Record | None, taken: Collection[str], is_low: bool) -> Widget:
        tabs = [
            self.new("tab", self.label(one.label), icon=self.icon(icon_key(one)) if is_low else None) for one in nodes
        ]
        for node, tab in zip(nodes, tabs, strict=True):
            self._fill(tab, node.has if record else self._padded(node.has), record, taken)
            self.offers.append(Offer(node, tab, record))
        self.app.on.add(tabs[0])
        return self.new("tabs", place="bottom" * is_low).add(*tabs)

    def _menu_of(self, nodes: Sequence[Node], scope: Scope) -> list[Widget]:
        """Its icon, unless it is empty."""
        if not (entries := [one for node in nodes for one in self._draw(node, scope)]):
            return []
        is_drawer = scope.place == "drawer"
        sheet = self.new(
            "sheet", self.name * (is_drawer and self.chance(0.5)), place="drawer" if is_drawer else "popup"
        )
        self.app.menus.add(sheet.add(*(self.grouped(entries) if is_drawer else entries)))
        return [self.new("icon", icon=self.icon("menu" if is_drawer else "more")).add(sheet)]

    def _draw(self, node: Node, scope: Scope) -> list[Widget]:
        label, record, setting, button = self.label(node.label), scope.record, None, None
        if node.kind == "section":
            return self.grouped([one for child in node.has for one in self._draw(child, scope)], label)
        if node.kind == "list":
            return [self._listing(node)]
        if node.kind in SETTINGS:
            setting = self.setting(node, scope)
            widget = setting.anchor
        elif node.kind == "fact":
            widget = self.new("fact", label, detail=self.rng.choice(node.values))
        else:
            widget = self.handle(node, scope.place)
            if node.kind == "action":
                button = self._action(node, widget, record)
            elif node.kind == "form":
                button = self._form_of(node, widget)
            else:
                page, left = self.subpage(label)
                widget.add(page)
                self._fill(page, node.has if record else self._padded(node.has), record, ["drawer"], left)
                if not node.has:
                    page.add(self.new("heading", label), self.new("text", self.words.value("sentence")))
        if node not in self._fillers:
            self.offers.append(Offer(node, widget, record, setting, button))
        return [widget]

    def _padded(self, nodes: Sequence[Node]) -> Sequence[Node]:
        """Real screens of settings are longer than described ones, and have to be scrolled."""
        kinds = {one.kind for one in nodes}
        if "list" in kinds or kinds.isdisjoint((*SETTINGS, "section")) or not self.chance(0.5):
            return nodes
        padded = list(nodes)
        for kind in self.rng.choices(["row", "switch"], k=self.rng.randint(5, 18)):
            if control := self._stranger(kind):
                self._fillers.add(node := Node(kind.replace("row", "page"), ";".join(control.names)))
                padded.insert(self.rng.randint(0, len(padded)), node)
        return padded

    def _stranger(self, kind: str) -> Control | None:
        """A control whose names the app does not have yet."""
        control = self.words.control(kind)
        if not self._known.isdisjoint(folded := [name.casefold() for name in control.names]):
            return None
        self._known.update(folded)
        return control

    def _lengthened(self, inputs: Sequence[Widget], save: Widget) -> list[Widget]:
        """Real forms ask for more than described ones, so that a field or the button may be out of view."""
        widgets = list(inputs)
        if save.kind == "answer" or not self.habit(0.65 if self.is_web else 0.25, "long forms"):
            return widgets
        for node in self.rng.sample(self._further_inputs, min(self.rng.randint(2, 9), len(self._further_inputs))):
            first = "" if node.kind == "field" and self.chance(0.5) else None
            widgets.insert(self.rng.randint(1, len(widgets)), self.setting(node, Scope(save=save), first).anchor)
        return widgets

    @cached_property
    def _further_inputs(self) -> list[Node]:
        nodes = []
        for kind in self.rng.choices(SETTINGS, (1, 1, 3), k=14):
            if control := self._stranger(kind):
                values = [self.words.value(control.extra[0])] if kind == "field" else []
                options = dict.fromkeys(control.extra, ()) if kind == "choice" else {}
                nodes.append(Node(kind, ";".join(control.names), values=values, options=options))
        return nodes

    def _add_site_links(self) -> None:
        """A site has the same few links above or below every page, and a trail back."""
        strangers = filter(None, [self._stranger("row") for _ in range(self.rng.randint(2, 5))])
        labels = [self.rng.choice(one.names) for one in strangers]
        for page in [one for one in self.app.widgets if one.kind == "page"]:
            links = self.new("paragraph", parent=page).add(*(self.new("link", label) for label in labels))
            if page.parent and page.label.strip() and self.habit(0.6, "trails"):
                above = next(one for one in reversed(page.parent.layers) if one.kind == "page")
                trail = (
                    self.way_out(self.new("link", above.label.strip() or self.name)),
                    self.new("span", f"› {page.label}"),
                )
                page.children.insert(0, self.new("paragraph", parent=page).add(*trail))
            page.children.insert(0 if self.habit(0.65, "links above") else len(page.children), links)

    def _toast(self, button: Widget, text: str) -> None:
        if self.habit(0.5, "toasts"):
            self.app.toasts[button] = text

    def _action(self, node: Node, widget: Widget, record: Record | None) -> Widget:
        button, name = widget, record.item.label if record else ""
        if node.asks and self.habit(0.85, "asks"):
            is_plain = self.habit(0.35, "yes or no")
            yes, question = (
                self.word("yes_button") if is_plain else self.label(node.confirm),
                node.asks.replace("{x}", name),
            )
            title = self.label(node.label) if self.habit(0.6, "question titles") else self.word("notice_title")
            if self.is_web and self.habit(0.45, "questions on pages"):
                widget.add(self.editor(title, [self.new("text", question)], button := self.save_button(yes)))
            else:
                no = self.word("no_button") * is_plain
                widget.add(self.dialog_of(title, [], button := self.accept(yes), question, no))
        elif not self.is_web and self.chance(0.1):
            button, question = self.accept(self.word("allow_button")), self.words.say("permission", x=self.name)
            widget.add(self.dialog_of("", [], button, question, self.word("deny_button")))
        self.app.forms[button] = []
        self._toast(button, self.label(node.says).replace("{x}", name))
        if record and node.labels[0].lower().startswith(tuple(self.words.phrases["removing"])):
            self.app.effects[button] = partial(setattr, record, "is_gone", True)
        return button

    def _editing(self, count: int, label: str = "") -> Widget:
        """The button of a dialog or a page that has so many inputs."""
        is_dialog = count <= 3 and self.habit(0.3, "forms in dialogs")
        return self.accept(label) if is_dialog else self.save_button(label)

    def _form_of(self, node: Node, widget: Widget) -> Widget:
        nodes = form_parts(node)
        send = self._editing(len(nodes), self.label(node.submit))
        if send.kind == "icon" and node.submit.split(";")[0] not in self.words.phrases["save_button"]:
            send.kind, send.label, send.icon = "chip", self.label(node.submit), None
        firsts = [None if one.kind == "choice" and self.habit(0.6, "defaults") else "" for one in nodes]
        parts = [
            self.setting(one, Scope(save=send), first, send.kind == "answer")
            for one, first in zip(nodes, firsts, strict=True)
        ]
        widget.add(self.editor(self.label(node.label), self._lengthened([one.anchor for one in parts], send), send))
        self.app.forms[send] = parts
        self.app.effects[send] = partial(self._add_record, node, parts)
        self._toast(send, self.label(node.says) * ("{" not in node.says))
        return send

    def _add_record(self, form: Node, parts: list[Setting]) -> None:
        given = {node.labels[0]: self.app.draft(one) for node, one in zip(form_parts(form), parts, strict=True)}
        name = next((value for one in parts if one.is_text and (value := self.app.draft(one))), "")
        for listing in [one for one in self.app.listings if form.adds.split(";")[0] in one.node.labels]:
            first, *others = listing.node.columns
            cells = {first: given.get(first) or name or listing.spare[first]}
            listing.records.insert(0, self._record(listing, cells | {one: given.get(one, "") for one in others}))

    def _listing(self, node: Node) -> Widget:
        rows = [dict(zip(node.columns, row, strict=True)) for row in self.rng.sample(node.rows, len(node.rows))]
        listing = Listing(node, self.new("section"), rows.pop() if len(rows) > 2 else rows[0])
        if self.chance(0.25):  # a list that has to be scrolled
            kind = self.rng.choice(["name", "product", "phrase"])
            for name in dict.fromkeys(self.words.value(kind) for _ in range(self.rng.randint(5, 12))):
                rows.insert(self.rng.randint(0, len(rows)), self.rng.choice(rows) | {node.columns[0]: name})
        listing.records = [self._record(listing, row) for row in rows]
        self.app.listings.append(listing)
        return listing.section

    def _record(self, listing: Listing, cells: dict[str, str]) -> Record:
        node, name = listing.node, next(iter(cells.values()))
        record = Record(self.new("item", name, parent=listing.section), cells)
        page, left = self.subpage(name)
        record.item.add(page)
        on_row, in_menu, on_page = list[Node](), list[Node](), list(node.has)
        for one in node.each:
            fits = len(on_row) < 2 and (one.kind == "action" or self.look.kit in _ROOMY_KITS)
            if fits and self.habit(0.75, f"{node.label} shows its controls"):
                on_row.append(one)
            else:
                (in_menu if self.habit(0.65, f"{node.label} has menus") else on_page).append(one)
        record.item.add(*(widget for one in on_row for widget in self._draw(one, Scope("item", record))))
        record.item.add(*self._menu_of(in_menu, Scope("overflow", record)))

        is_direct, right, save, inputs = (
            self.habit(0.55 if self.is_web else 0.35, "records open for editing"),
            [],
            None,
            [],
        )
        if node.edit:
            save = self.save_button() if is_direct else self._editing(len(node.edit))
            self._toast(save, self.word("saved"))
            for column in node.edit:
                cell = _cell(node, column)
                if column == node.columns[0]:  # another record's name would make twins
                    cell = replace(cell, values=[listing.spare[column]])
                record.settings[column] = self.setting(cell, Scope(save=save), cells[column], save.kind == "answer")
                self.offers.append(Offer(cell, record.settings[column].anchor, record, record.settings[column]))
            inputs = self._lengthened([one.anchor for one in record.settings.values()], save)
            if not is_direct:
                place = "item" if self.habit(0.6 if self.is_web else 0.15, "rows can be edited") else "bar"
                pencil = self.handle(Node("page", self.word("edit_button"), icon="edit"), place)
                pencil.add(self.editor(self.word("edit_button"), inputs, save))
                record.item.add(*[pencil] * (place == "item"))
                right, inputs, save = [pencil] * (place == "bar"), [], None
        shown = [column for column in cells if not (inputs and column in node.edit)]
        record.facts = {column: self.new("fact", self.label(column)) for column in shown}
        page.add(*self.grouped([*record.facts.values(), *inputs]))
        self._fill(page, on_page, record, ["drawer"], left, right, save)
        self.offers.append(Offer(node, record.item, record))
        return record

    def _searching(self, listing: Listing, screen: Widget) -> list[Widget]:
        """Adds the field, and returns the icon that it is behind, if any."""
        search = self.new("search", detail=self.word("search_hint"), icon=self.icon("search"), parent=screen)
        screen.children.insert(0, search)
        listing.search, listing.is_live = search, self.habit(0.2, "live search")
        if not listing.is_live and self.habit(0.8 if self.is_web else 0.35, "search button"):
            search.add(self.new("chip", self.word("search_button")))
        if not self.is_web and self.habit(0.55, "search icon"):
            listing.opener = self.new("icon", icon=self.icon("search"))
        self.offers.append(Offer(replace(listing.node, kind="search", screen=""), search))
        return [listing.opener] if listing.opener else []


def form_parts(form: Node) -> list[Node]:
    return [one for node in form.has for one in (node, *node.has) if one.kind in SETTINGS]


def _cell(records: Node, column: str) -> Node:
    """A column whose values repeat is a choice among them."""
    values = [row[records.columns.index(column)] for row in records.rows]
    if 1 < len(set(values)) < len(values) and not any(";" in value or value[:1].isdigit() for value in values):
        return Node("choice", column, options=dict.fromkeys(values, ()), wants=records.edit[column])
    return Node("field", column, values=values, wants=records.edit[column])
