"""Rows for the language model from the expert's practice episodes."""

import math
import random
from collections import Counter, defaultdict
from pathlib import Path

from dataset_scripts.folder import read_rows
from dataset_scripts.schemas import EPISODE_TASK, Row
from devices_uihawk.practice.world import is_fixed_label
from processing_uihawk import Action, InputError
from processing_uihawk.ocr import is_chinese

from .examples import turns_of
from .phase_rows import HISTORY

_OPENINGS_A_ROW, _BLIND_STEPS_A_ROW, _BORROWED_STEPS_A_ROW = 12, 4, 6
_UNNAMED_SHARE = 0.15  # of seen steps, whose past clicks are boxes, as after `Episode.record`
_FORK_DRAWS = {True: 60, False: 20}
_SECOND_CHOICES = ("SCROLL", 'DONE(status="impossible")')

Episode = list[tuple[list[str], Row]]  # each step's screens and turn


def _needs_reading(turn: Row) -> bool:
    """Whether a step's words are only on its screens. Without those, it would teach the model to make words up."""
    words = turn["target"] or Action.parse(turn["answer"]).text or ""
    return words not in turn["text"] and not is_fixed_label(words)


def _counts_twice(turn: Row) -> bool:
    return not turn["answer"].startswith(_SECOND_CHOICES) and not is_chinese(turn["text"])


def _move(action: str, target: str) -> str:
    """What a step does, without the names and texts that differ between episodes."""
    kind = Action.parse(action).type
    return target if is_fixed_label(target) else kind if kind in ("CLICK", "TYPE") else action


def _forks(turns: list[Row], rng: random.Random) -> list[Row]:
    """The turns after a move that has several sequels, drawn so that no sequel is rare."""
    sequels = defaultdict(list)
    for turn in turns:
        before = is_chinese(turn["text"]), _move(turn["past_actions"][-1], turn["past_targets"][-1])
        sequels[before, _move(turn["answer"], turn["target"])].append(turn)
    choices = Counter(before for before, _ in sequels)
    forks = [group for (before, _), group in sequels.items() if choices[before] > 1]
    return [turn for group in forks for turn in rng.choices(group, k=_FORK_DRAWS[_counts_twice(group[0])])]


def practice_conversations(
    dataset: Path,
    screens_folder: Path,
    seed: int,
    episodes: int = 0,
    openings: int = 0,
    blind_steps: int = 0,
    borrowed_steps: int = 0,
    fork_steps: int = 0,
) -> list[Row]:
    """Rows as `conversations` makes them, of five kinds.

    Args:
        episodes: So many episodes, each later step with its screen and history.
        openings: So many launchers, each with the first steps of several episodes. All launchers have the same apps.
        blind_steps: So many later steps without their screens. They teach the order of the moves at a tenth of the
            cost. What only a screen can call for, to scroll or to give up, is halved there, and so comes second.
            Chinese is halved too, as it takes twice the tokens.
        borrowed_steps: So many such steps again, several around the screens of one step of the `episodes`. What was
            learned blind is mostly lost once screens lie between the actions; this brings it back at a third of the
            cost of steps with their own screens.
        fork_steps: As `borrowed_steps`, but only where the move before leaves a choice, and each choice equally often.
            Otherwise the commonest choice wins, which is to stop.
    """
    rng, by_language = random.Random(seed), defaultdict[str, list[Episode]](list)
    for config, row in read_rows(dataset, "train", tasks=[EPISODE_TASK]):
        by_language[config].append(list(turns_of(EPISODE_TASK, row, screens_folder, HISTORY)))
    total = sum(map(len, by_language.values()))
    rows, later = list[Row](), list[Row]()
    for found in by_language.values():
        # Neighbours, as the templates are recorded in turn; from anywhere, so that phases see different ones.
        first = rng.randrange(len(found))
        found[:] = found[first:] + found[:first]
        for screens, turn in (
            step for episode in found[: round(episodes * len(found) / total)] for step in episode[1:]
        ):
            unnamed: Row = {"past_targets": []} if rng.random() < _UNNAMED_SHARE else {}
            rows.append({"screens": screens, "turns": [{**turn, **unnamed}]})
        for episode in found[: round(openings * len(found) / total)]:
            others = rng.sample(found, min(_OPENINGS_A_ROW, len(found)))
            rows.append({"screens": episode[0][0], "turns": [other[0][1] for other in others]})
        later += [turn for episode in found for _, turn in episode[1:] if not _needs_reading(turn)]
    later += [turn for turn in later if _counts_twice(turn)]
    streams = [row["screens"] for row in rows]
    borrowed = with_borrowed_screens(later, streams, borrowed_steps, random.Random(seed))
    borrowed += with_borrowed_screens(_forks(later, random.Random(seed)), streams, fork_steps, random.Random(seed))
    blind = rng.sample(later * math.ceil(blind_steps / len(later)), blind_steps) if later else []
    starts = range(0, len(blind), _BLIND_STEPS_A_ROW)
    return rows + borrowed + [{"screens": [], "turns": blind[start : start + _BLIND_STEPS_A_ROW]} for start in starts]


def with_borrowed_screens(turns: list[Row], streams: list[list[str]], count: int, rng: random.Random) -> list[Row]:
    by_length = defaultdict(list)
    for turn in turns:
        by_length[len(turn["past_actions"]) + 1].append(turn)
    fitting = [screens for screens in streams if by_length[len(screens)]]
    if count and not fitting:
        raise InputError("`borrowed_steps` and `fork_steps` take their screens from `episodes`, which has none.")
    as_long = Counter(map(len, fitting))
    weights = [len(by_length[len(one)]) / as_long[len(one)] for one in fitting]  # every turn is as likely
    chosen = rng.choices(fitting, weights, k=math.ceil(count / _BORROWED_STEPS_A_ROW)) if count else []
    return [{"screens": one, "turns": rng.choices(by_length[len(one)], k=_BORROWED_STEPS_A_ROW)} for one in chosen]
