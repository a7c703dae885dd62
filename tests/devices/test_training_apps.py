from devices_uihawk.real_apps import APPS
from devices_uihawk.real_apps.training import TRAINING_APPS, records
from processing_uihawk.ocr import is_chinese


def test_no_training_app_is_a_test_app():
    assert {variant.name for variant in TRAINING_APPS.values()}.isdisjoint(APPS)


def test_each_language_has_the_same_lists_of_distinct_names_in_its_own_script():
    for language in {variant.language for variant in TRAINING_APPS.values()}:
        lists = records(language)
        assert lists.keys() == records("en").keys()
        assert is_chinese(lists.pop("project")) == (language == "zh")
        lists["people"] = [person["last"] + person["first"] for person in lists["people"]]
        for kind, names in lists.items():
            assert 5 <= len(set(names)) == len(names) <= 8, kind
            assert all(isinstance(name, str) for name in names), kind  # as YAML takes a bare 1.4 for a number
            assert kind in ("versions", "redirects") or {*map(is_chinese, names)} == {language == "zh"}, kind
