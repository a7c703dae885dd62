"""Compose a screen from a scene, misread it, and choose questions that it still answers."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from devices_uihawk.generated.purposes import summary_of
from devices_uihawk.generated.view import Shown, View
from devices_uihawk.generated.words import Words
from processing_uihawk import Element

from ...folder import PlacedRow
from ..apps import element_cell, element_of
from ..noise import noisy_elements
from .blocks import BLOCKS, bars, question_about, tabs
from .notices import dialog, sentence, snackbar
from .page import Page, Question
from .scenes import Entry, Scene, described_scenes, written_scenes
from .tables import table

_FEWEST, _MOST = 5, 8  # questions on a screen
_DIALOGS = 0.18  # of the screens
_UNSAID = 0.6  # of the screens that have a near miss, which makes about 5% of the questions
_WEIGHTS = {"value": 5, "kind": 8, "stated": 5, "field": 3, "on": 2, "cell": 3, "extreme": 3, "selected": 2.5}
_WEIGHTS |= {"count": 2, "status": 1.5, "record": 1.5, "there": 0.5, "is": 0.5}  # any other has 1
_WEIGHTS |= {"toggled": 12, "sentence": 4, "notice": 2, "rank": 2}


def question_rows(count: int, seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    """So many screens for `train`, and a tenth as many of held-out scenes for `test`. A row's id ends in its kind."""
    for split, number in (
        (split, at) for split, size in (("train", count), ("test", count // 10)) for at in range(size)
    ):
        rng = random.Random(screen_id := f"questions-{split}-{seed}-{number}")
        language = "zh" if rng.random() < chinese_share else "en"
        words = Words(language, split, rng).with_phrases("questions.yaml")
        written, described = (
            [one for one in scenes(language) if one.is_held_out == (split == "test")]
            for scenes in (written_scenes, described_scenes)
        )
        questions: list[Question] = []
        has_dialog = False
        while len(questions) < _FEWEST - has_dialog:
            scene = rng.choice(described if rng.random() < min(0.5, len(described) / len(written)) else written)
            page = compose(scene, words)
            if has_dialog := page.chance(_DIALOGS):
                dialog(page)
            elements = elements_of(page)
            questions = _chosen(page, elements)
        screen: dict[str, object] = {"screen_id": screen_id, "image": None, "box": [], "size": page.size}
        screen["elements"] = list(map(element_cell, elements))
        for at, one in enumerate(questions):
            cells = {"query": one.text, "answers": [one.answer], "evidence": [list(part.box) for part in one.evidence]}
            yield [(f"qa_{language}", split)], {"id": f"{screen_id}-{at}-{one.kind}", **screen, **cells}
        if has_dialog:
            continue
        cells = {"query": "", "answers": [summary_of(scene.purpose, language)]}
        yield [(f"summarization_{language}", split)], {"id": f"{screen_id}-summary", **screen, **cells}


def training_pages(prefix: str, chinese_share: float) -> Iterator[tuple[str, Words, Page]]:
    """Screens of the written scenes, without end. Each has its name, and words that lack the questions' phrases."""
    for number in itertools.count():
        rng = random.Random(name := f"{prefix}-{number}")
        words = Words("zh" if rng.random() < chinese_share else "en", "train", rng)
        scene = rng.choice([one for one in written_scenes(words.language) if not one.is_held_out])
        yield name, words, compose(scene, words.with_phrases("questions.yaml"))


def compose(scene: Scene, words: Words) -> Page:
    page, rng = Page(words), words.rng
    clock, own_tabs = bars(page, scene), [one.labels[0] for one in scene.entries.get("tabs", ())][:5]
    has_tabs, has_bar = len(own_tabs) > 1 and page.chance(0.75), page.chance(0.25)
    if has_tabs:
        tabs(page, own_tabs, not has_bar and page.chance(0.3), is_asked=not has_bar)
    if has_bar:
        tabs(page, words.say("bottom_bar").split(","), is_at_bottom=True, is_asked=not has_tabs)
    kinds = ["counts", "facts", "fields", "choices", "switches", "rows"]
    middle = [kind for kind in kinds if kind in scene.entries]
    middle += ["table"] * bool(scene.tables)
    for kind in ["bare", *rng.sample(middle, len(middle)), "buttons"]:
        entries = scene.entries.get(kind, [])
        if kind == "table":
            table(page, rng.choice(scene.tables))
        elif entries and page.chance(0.92):
            count = min(rng.randint((len(entries) + 1) // 2, len(entries) + 1), len(entries), 7)
            BLOCKS[kind](page, rng.sample(entries, count))
        page.y += rng.uniform(4, 18)
        if page.chance(0.12) and page.fits(30):
            page.text(words.say("footer"), page.left, page.y + 12, 0.8)
            page.y += 30
        elif page.chance(0.06) and page.fits(30):
            sentence(page, page.left, page.y + 12)
            page.y += 30
    _ask_by_kind(page, scene, clock)
    _ask_what_is_there(page, scene)
    if page.chance(0.15):
        snackbar(page)
    return page


def _ask_by_kind(page: Page, scene: Scene, clock: Shown | None) -> None:
    """A value that is the only one of its kind needs no label."""
    for kind, (value, line) in page.by_kind.items():
        is_bare = any(one.labels == [kind] for one in scene.entries.get("bare", ()))
        if (
            page.kinds[kind] == 1
            and f"the_{kind}" in page.words.phrases
            and (is_bare or kind in ("email", "phone", "date"))
        ):
            page.ask("kind", page.say(f"the_{kind}"), value, [line])
    if scene.app:  # the kinds of its values are not known
        return
    if clock and page.chance(0.3):
        page.ask("kind", page.say("ask_clock"), clock.text, [clock])
    kind = page.rng.choice(["email", "phone", "date", "temperature", "address", "version", "rating"])
    if not page.kinds[kind] and page.chance(0.4):
        page.ask_in_vain(page.say(f"the_{kind}"))


def _ask_what_is_there(page: Page, scene: Scene) -> None:
    """What the scene has and this screen lacks is a near miss."""
    rng, words = page.rng, page.words

    def lacks(entry: Entry) -> bool:
        is_unlabelled = any(one.labels[0] in entry.values for one in scene.entries.get("bare", ()))
        return not is_unlabelled and not any(map(page.mentions, entry.labels))

    other = rng.choice([one for one in written_scenes(words.language) if not one.is_held_out])
    for source in (scene, other) if page.chance(0.3) else (scene,):
        for entry in filter(lacks, source.entries.get("facts", ())):
            # Another scene's fact may be here under another label.
            if source is scene or not (scene.app or any(page.kinds[one] for one in entry.values)):
                page.ask_in_vain(question_about(page, entry, entry.labels[0]))
        for entry in filter(lacks, source.entries.get("switches", ())):
            page.ask_in_vain(page.say(rng.choice(["ask_switch_on", "ask_status"]), x=entry.labels[0]))
    absent = [Entry(list(words.control(pool).names), [], []) for pool in ("row", "button")]
    absent = list(filter(lacks, [*absent, *scene.entries.get("rows", ()), *scene.entries.get("buttons", ())]))
    present = [one for one in page.shown if one.role in ("button", "link", "row", "tab")]
    if absent and present and page.chance(0.4):
        line = rng.choice(present)
        page.ask("there", page.say("ask_there", x=line.text), page.word("yes_no", True), [line])
        page.ask("there", page.say("ask_there", x=rng.choice(absent).labels[0]), page.word("yes_no", False))


def elements_of(page: Page) -> list[Element]:
    if page.chance(0.15):
        found = [*map(element_of, page.shown), *page.icons]
    else:
        found = noisy_elements(View(page.size, page.shown, {}), str(page.rng.random()))
        found += [one for one in page.icons if page.chance(0.9)]
    if page.chance(0.15):  # OCR often drops the space after a colon, and between Chinese and digits
        found = [replace(one, text=one.text.replace(": ", ":").replace("：", ":")) for one in found]
    return sorted(found, key=lambda one: (one.box.y1, one.box.x1))


def _chosen(page: Page, elements: Sequence[Element]) -> list[Question]:
    """Their evidence has the boxes of the elements as they were read."""
    rng, read = page.rng, dict[Shown, Shown]()
    for one in page.shown:
        for element in elements:
            is_same = element.box == one.box or (
                one.text and one.text in element.text and element.box.contains(one.box.center)
            )
            if is_same and (element.checked == one.on or (one.text and one.role != "tab")):
                read[one] = one._replace(box=element.box, text=element.text)
    answers, by_kind = defaultdict[str, set[str]](set), defaultdict[str, list[Question]](list)
    for question in page.questions:
        answers[question.text].add(question.answer)
    for question in {one.text: one for one in page.questions}.values():
        if len(answers[question.text]) == 1 and all(one in read for one in (*question.evidence, *question.needs)):
            seen = [read[one] for one in question.evidence]
            is_legible = all(old.text in new.text for old, new in zip(question.evidence, seen, strict=True))
            if is_legible and len({one.box for one in seen}) == len(seen):
                by_kind[question.kind].append(question._replace(evidence=seen))
    unsaid = by_kind.pop("unsaid", [])
    chosen = [rng.choice(unsaid)] if unsaid and page.chance(_UNSAID) else []
    # A weighted draw without replacement, in which a kind's weight is shared among its questions.
    pool = [one for own in by_kind.values() for one in own]
    pool.sort(key=lambda one: rng.expovariate(_WEIGHTS.get(one.kind, 1) / len(by_kind[one.kind]) ** 0.7))
    chosen += pool[: rng.randint(_FEWEST, _MOST) - len(chosen)]
    return rng.sample(chosen, len(chosen))
