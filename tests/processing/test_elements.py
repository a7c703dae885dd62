import pytest
from hypothesis import given
from hypothesis import strategies as st

from processing_uihawk import Box, Element, InputError, format_annotation, parse_annotation

ANNOTATION = """\
WIDGET [0, 0, 100, 40] (
  ICON_SEARCH [0, 0, 40, 40]
  TEXT 搜索 [1] (all) [40, 0, 100, 40]
)
KEYBOARD [0, 60, 100, 100]"""


def test_the_format():
    group, keyboard = parse_annotation(ANNOTATION)
    assert group.children[1] == Element("TEXT", Box(40, 0, 100, 40), "搜索 [1] (all)")
    assert format_annotation([group, keyboard]) == ANNOTATION
    assert parse_annotation(ANNOTATION.replace("\n", "\r\n")) == [group, keyboard]


leaves = st.builds(Element, st.sampled_from(["TEXT", "ICON_A1"]), st.just(Box(1, 2, 3, 4)), st.text())
trees = st.recursive(
    leaves, lambda inner: st.builds(Element, st.just("WIDGET"), st.just(Box(0, 0, 9, 9)), st.text(), st.tuples(inner))
)


@given(st.lists(trees, max_size=3))
def test_any_tree_survives(elements):
    assert parse_annotation(format_annotation(elements)) == elements


@pytest.mark.parametrize(
    ("text", "cause"),
    [("TEXT a [1, 2, 3, 4]\nBUTTON [1, 2, 3, 4]", "Line 2"), ("WIDGET [1, 2, 3, 4] (", "parenthesis"), (")", "Line 1")],
)
def test_errors_name_the_place(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_annotation(text)
