"""The last stage: the language model learns to act from pixels alone, as it must without OCR."""

import random
from collections.abc import Sequence

from transformers import set_seed

from dataset_scripts.schemas import EPISODE_TASK, Row
from devices_uihawk.generated.requests import SYSTEM_ACTIONS
from devices_uihawk.generated.tasks import COMPLETE
from devices_uihawk.generated.words import Words
from devices_uihawk.synthetic.lexicon import Lexicon
from processing_uihawk import Action

from ..examples import new_turn
from ..phase_rows import HISTORY
from ..phases import train_part
from ..practice_turns import with_borrowed_screens
from ..recipe import SpeakStage
from .fitting import in_batches
from .workshop import Workshop

_BLIND_STEPS_A_ROW, _OPENINGS, _ANYWHERE = 4, 6, 3  # turns of a row
_CHINESE_SHARE = 0.25  # the base hardly reads it, and it takes twice the tokens
_PHRASES = (*SYSTEM_ACTIONS, "type", "type")
_OPPOSITES = [("scroll_up", "scroll_down")] * 3 + [("scroll_left", "scroll_right")]
_REPEATED_SHARE = 0.3  # earlier rows for each drill, so that they are not forgotten
_AMOUNTS = ("apps", "first_screens", "later_screens", "blind_steps", "rank")


def speak(shop: Workshop, stage: SpeakStage) -> None:
    model, seed = shop.model, shop.recipe.seed
    rng = random.Random(seed)
    apps = [
        row
        for row in shop.screens("apps", stage.apps)
        if row["language"] == "en" or rng.random() < _CHINESE_SHARE / (1 - _CHINESE_SHARE)
    ]
    rng.shuffle(apps)
    later = [row for row in apps if 0 < len(row["history"]) < len(row["episode"])][: stage.later_screens]
    firsts = [*later, *(row for row in apps if row not in later)][: stage.first_screens]
    rows = [{"screens": [row["image"]], "turns": [_turn([step]) for step in _openings(row, rng)]} for row in firsts]
    rows += [{"screens": [*row["history"], row["image"]], "turns": _at_this_screen(row)} for row in later]

    # Without its screen, a step teaches only what the instruction and the steps before it call for.
    steps = [_turn(row["episode"][: at + 1]) for row in apps for at in range(1, len(row["episode"]))]
    steps = [
        turn
        for turn in steps
        if "SCROLL" not in turn["answer"] and turn["target"].casefold().split(" ")[0] in turn["text"].casefold()
    ]
    rows += with_borrowed_screens(
        steps, [row["screens"] for row in rows if len(row["screens"]) > 1], 6 * len(later), rng
    )
    blind = rng.sample(steps, min(stage.blind_steps // 2, len(steps)))
    blind += [_turn([_anywhere(rng.choice(apps)["language"], rng)]) for _ in range(stage.blind_steps // 2)]
    rng.shuffle(blind)
    rows += [{"screens": [], "turns": list(turns)} for turns in in_batches(blind, _BLIND_STEPS_A_ROW)]

    set_seed(seed)
    if not model.config.action_adapter_rank:
        model.model.add_action_adapters(stage.rank)
    folder, amounts = shop.root / "speak", {name: getattr(stage, name) for name in _AMOUNTS}
    inputs = shop.origin | amounts
    train_part(model, shop.features, "action_adapters.", rows, folder / "adapter", stage.training, inputs, seed)
    if stage.drills:
        drills = [_drill(rng.choice(apps)["language"], rng) for _ in range(stage.drills)]
        drills += rng.sample(rows, min(round(_REPEATED_SHARE * stage.drills), len(rows)))
        inputs |= {"drills": stage.drills, "adapter": stage.training}
        train_part(model, shop.features, "action_adapters.", drills, folder / "drilling", stage.drilling, inputs, seed)


def _drill(language: str, rng: random.Random) -> Row:
    """Opposites side by side, or the model copies the instruction's word, though "scroll down" is a finger going up."""
    phrases = [*rng.choice(_OPPOSITES), "type", rng.choice(_PHRASES)]
    return {"screens": [], "turns": [_turn([_anywhere(language, rng, phrase)]) for phrase in phrases]}


def _openings(row: Row, rng: random.Random) -> list[Row]:
    return [*row["first_steps"][:_OPENINGS], *(_anywhere(row["language"], rng) for _ in range(_ANYWHERE))]


def _anywhere(language: str, rng: random.Random, phrase: str = "") -> Row:
    """A step that its instruction calls for on any screen."""
    lexicon, phrase = Lexicon(language, rng), phrase or rng.choice(_PHRASES)
    value = Words(language, "train", rng).value(rng.choice(["word", "name", "product", "email", "digits"]))
    action = SYSTEM_ACTIONS.get(phrase, Action("TYPE", text=value))
    return {"instruction": lexicon.pattern(phrase, value=value), "action": str(action), "target": "", "boxes": []}


def _turn(steps: Sequence[Row]) -> Row:
    """The last of `steps`, after the others."""
    past, step = steps[:-1][-HISTORY:], steps[-1]
    history = {"past_actions": [one["action"] for one in past], "past_targets": [one["target"] for one in past]}
    return new_turn(
        EPISODE_TASK,
        text=step["instruction"],
        answer=step["action"],
        target=step["target"] or "button" * bool(step["boxes"]),
        **history,
    )


def _at_this_screen(row: Row) -> list[Row]:
    """With a twin whose instruction is already carried out, if there is one."""
    turn = _turn(row["episode"][: len(row["history"]) + 1])
    return [
        turn,
        *([{**turn, "text": row["finished"], "answer": str(COMPLETE), "target": ""}] if row["finished"] else []),
    ]
