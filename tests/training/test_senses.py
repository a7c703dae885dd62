"""What the sense head is taught, and what is kept from it."""

import random

from devices_uihawk.generated.senses import label_senses, senses
from devices_uihawk.generated.words import Words
from devices_uihawk.synthetic.lexicon import LANGUAGES, icon_names
from uihawk.reading.senses import icon_label
from uihawk.training.curriculum.focused_twins import focused_twins
from uihawk.training.curriculum.senses import taught_senses


def test_every_sense_has_labels_in_both_languages_and_every_icon_is_known():
    assert all(sense.labels[language] for sense in label_senses() for language in LANGUAGES)
    assert {sense.labels["en"][0] for sense in senses("icons.txt")} <= set(map(icon_label, icon_names()))


def test_no_purpose_of_a_held_out_control_is_taught():
    taught = list(taught_senses({language: Words(language, "train", random.Random(0)) for language in LANGUAGES}))
    for language in LANGUAGES:
        controls = [one for pool in Words(language, "test", random.Random(0)).pools.values() for one in pool]
        kept = {text for one in controls if one.split in ("validation", "test") for text in one.purposes}
        assert len(kept) > 80 and kept.isdisjoint(text for sense in taught for text in sense.purposes[language])


def test_a_tap_on_a_field_has_a_twin_that_types_into_it():
    boxes = [[0, 0, 90, 20], [0, 40, 90, 60]]
    elements = [{"role": "field", "box": box, "frame": box, "focused": not box[1]} for box in boxes]
    step = {"size": [90, 90], "elements": elements, "instruction": "City: Oslo", "right": [1], "first_steps": []}
    filling, tapping = (step | {"marks": marks} for marks in ([(0, 4, "here"), (6, 10, "value")], [(0, 4, "here")]))
    (twin,) = focused_twins([{"id": "a", "steps": [filling]}, {"id": "b", "steps": [tapping]}])
    assert twin["steps"][0]["action"] == 'TYPE(text="Oslo")'
    assert [one["focused"] for one in twin["steps"][0]["elements"]] == [False, True]
