"""TiddlyWiki, driven by the words that it shows and checked against what its server has stored."""

import time
from collections.abc import Callable, Iterator

import pytest

from devices_uihawk.real_apps import TiddlyWiki
from uihawk import Driver

Say = Callable[[str, str], str]
LARGE, SMALL, KITE = ("Toy Train XL", "玩具火车加大版"), ("Toy Train", "玩具火车"), ("Kite", "风筝")
CHECKLIST = """<$list filter="[tag[Toys]]">
<div><$checkbox field="packed" checked="yes" unchecked="no"> <$view field="title"/></$checkbox></div>
</$list>"""


@pytest.fixture(scope="module")
def wiki() -> Iterator[TiddlyWiki]:
    with TiddlyWiki() as running:
        yield running


@pytest.fixture
def app(uihawk_app: Callable[..., Driver], size: tuple[int, int], wiki: TiddlyWiki, say: Say) -> Driver:
    wiki.clear()
    for toy in (LARGE, SMALL, KITE):
        wiki.store(say(*toy), text=say("Made of wood.", "木头做的。"), tags="Toys")
    wiki.store(say("Packing list", "行李清单"), text=CHECKLIST)
    wiki.store("$:/DefaultTiddlers", text=f"[[{say(*LARGE)}]] [[{say(*SMALL)}]]")
    wiki.store("$:/language", text=say("$:/languages/en-GB", "$:/languages/zh-Hans"))
    return uihawk_app(wiki.url, size=size)


def assert_stored(wiki: TiddlyWiki, wiki_filter: str, *titles: str) -> None:
    """The filter gives just these titles on the server. The page saves in the background, so this waits."""
    deadline = time.monotonic() + 15
    while wiki.titles(wiki_filter) != set(titles) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert wiki.titles(wiki_filter) == set(titles)


def edit(app: Driver, say: Say, title: str) -> None:
    app.tap(say("Edit this tiddler", "编辑此条目"), near=title)


def confirm(app: Driver, say: Say) -> None:
    app.tap(say("Confirm changes to this tiddler", "确定对此条目的更改"))


def test_writing_a_note(app: Driver, say: Say, wiki: TiddlyWiki) -> None:
    title, text = say("Tea, 19.99", "龙井茶"), say("Steep for 3 minutes.", "泡三分钟。")
    app.tap(say("Create a new tiddler", "创建一个新的条目"))
    app.type(title)  # the title's field has no label, but it has the focus
    app.fill(say("Type the text for this tiddler", "输入此条目的内容"), text)
    confirm(app, say)
    app.expect(title, role="heading").to_be_visible()
    assert_stored(wiki, f"[field:text[{text}]]", title)


def test_editing_one_of_two_like_notes(app: Driver, say: Say, wiki: TiddlyWiki) -> None:
    text = say("Made of tin.", "铁皮做的。")
    edit(app, say, say(*SMALL))
    app.fill(say("Type the text for this tiddler", "输入此条目的内容"), text)
    confirm(app, say)
    app.expect(text).to_be_visible()
    assert_stored(wiki, f"[field:text[{text}]]", say(*SMALL))


def test_adding_a_tag(app: Driver, say: Say, wiki: TiddlyWiki) -> None:
    tag = say("On sale", "特价")
    edit(app, say, say(*LARGE))
    app.fill(say("tag name", "标签名称"), tag)
    app.press("enter")
    confirm(app, say)
    app.expect(tag, near=say(*LARGE)).to_be_visible()
    assert_stored(wiki, f"[tag[{tag}]tag[Toys]]", say(*LARGE))


def test_deleting_after_the_browsers_question(app: Driver, say: Say, wiki: TiddlyWiki) -> None:
    edit(app, say, say(*SMALL))
    app.tap(say("Delete this tiddler", "删除此条目"))
    app.tap(say("OK", "确定"))
    app.expect(say(*SMALL)).to_be_absent()
    assert_stored(wiki, "[tag[Toys]]", say(*LARGE), say(*KITE))


def test_searching_and_ticking_a_list(app: Driver, say: Say, wiki: TiddlyWiki) -> None:
    app.fill("", say("Packing", "行李清"), role="searchbox")
    app.tap(say("Packing list", "行李清单"), index=0)  # it is listed under both title matches and all matches
    app.check(say(*SMALL))
    app.check(say(*KITE))
    app.expect(say(*LARGE)).to_be_checked(False)
    assert_stored(wiki, "[packed[yes]]", say(*SMALL), say(*KITE))


def test_renaming_the_wiki(app: Driver, say: Say, wiki: TiddlyWiki) -> None:
    name = say("Toy box", "玩具箱")
    app.tap(say("Open control panel", "开启控制台"))
    app.fill(say("Title of this TiddlyWiki", "此 TiddlyWiki 的标题"), name)
    app.expect(name, role="heading").to_be_visible()
    assert_stored(wiki, f"[field:text[{name}]]", "$:/SiteTitle")
