"""Django's admin, driven by the words that it shows and checked against its database."""

from collections.abc import Callable, Iterator
from typing import Any

import pytest

from devices_uihawk.real_apps import DjangoAdmin
from uihawk import Driver

Say = Callable[[str, str], str]
Query = Callable[[str], list[Any]]


@pytest.fixture(scope="module")
def site() -> Iterator[DjangoAdmin]:
    with DjangoAdmin() as running:
        yield running


@pytest.fixture
def query(site: DjangoAdmin) -> Query:
    """Runs SQL on the site's database, which starts each test as it was, with nobody logged in."""
    site.restore()
    site.query("delete from django_session")
    return site.query


@pytest.fixture
def app(uihawk_app: Callable[..., Driver], site: DjangoAdmin, size: tuple[int, int], say: Say) -> Driver:
    return uihawk_app(f"{site.origin}/{say('en', 'zh-hans')}/admin/", size=size)


def log_in(app: Driver, say: Say, password: str = "tulip-42") -> None:
    app.fill(say("Username", "用户名"), "root")
    app.fill(say("Password", "密码"), password)
    app.tap(say("Log in", "登录"))


def open_user(app: Driver, say: Say, name: str) -> None:
    log_in(app, say)
    app.tap(say("Users", "用户"))
    app.tap(name)


def save(app: Driver, say: Say) -> None:
    app.tap(say("Save", "保存"))
    app.expect(say("Select user to change", "选择 用户 来修改")).to_be_visible()


def test_logging_in_and_out(app: Driver, say: Say, query: Query) -> None:
    log_in(app, say, "a wrong one")
    app.expect(say("Please enter the correct username", "请输入一个正确的"), contains=True).to_be_visible()
    assert query("select * from django_session") == []

    log_in(app, say)
    app.expect(say("Site administration", "站点管理")).to_be_visible()
    assert len(query("select * from django_session")) == 1

    app.tap(say("Log out", "注销"))
    app.expect(say("Log in again", "重新登录")).to_be_visible()
    assert query("select * from django_session") == []


def test_adding_a_user(app: Driver, say: Say, query: Query) -> None:
    log_in(app, say)
    app.tap(say("Add", "增加"), near=say("Users", "用户"))
    app.fill(say("Username", "用户名"), say("carol", "王芳"))
    app.fill(say("Password", "密码"), "walnut-77")
    app.fill(say("Password confirmation", "密码确认"), "walnut-77")
    app.tap(say("Save", "保存"))
    app.expect(say("Personal info", "个人信息")).to_be_visible()
    assert query("select username from auth_user order by id desc limit 1") == [(say("carol", "王芳"),)]


def test_editing_one_of_several_like_names(app: Driver, say: Say, query: Query) -> None:
    name = say("anna", "李华")
    open_user(app, say, name)
    app.expect(say("Username", "用户名")).to_have_value(name)
    app.fill(say("Last name", "姓氏"), say("O'Neill", "欧阳"))
    app.fill(say("Email address", "电子邮件地址"), "a+b@example.com")
    save(app, say)
    changed = query("select username, last_name, email from auth_user where last_name != ''")
    assert changed == [(name, say("O'Neill", "欧阳"), "a+b@example.com")]


def test_ticking_and_unticking(app: Driver, say: Say, query: Query) -> None:
    open_user(app, say, "zoe")
    app.expect(say("Active", "有效")).to_be_checked()
    app.uncheck(say("Active", "有效"))
    app.check(say("Staff status", "工作人员状态"))
    save(app, say)
    assert query("select username, is_staff, is_superuser from auth_user where not is_active") == [("zoe", 1, 0)]


def test_choosing_a_group(app: Driver, say: Say, query: Query) -> None:
    open_user(app, say, "bob")
    app.tap("Editors")
    app.tap(say("Choose selected groups", "Choose selected 组"))
    save(app, say)
    members = "auth_user_groups join auth_user on user_id = auth_user.id join auth_group on group_id = auth_group.id"
    assert query(f"select username, name from {members}") == [("bob", "Editors")]


def test_setting_a_date(app: Driver, say: Say, query: Query) -> None:
    open_user(app, say, "ann")
    app.fill(say("Date", "日期"), "2020-02-29", near=say("Date joined", "加入日期"))
    app.fill(say("Time", "时间"), "08:30:00", near=say("Date joined", "加入日期"))
    save(app, say)
    dates = query("select date_joined, last_login from auth_user where username = 'ann'")
    assert dates == [("2020-02-29 08:30:00", None)]


def test_searching(app: Driver, say: Say, query: Query) -> None:
    log_in(app, say)
    app.tap(say("Users", "用户"))
    app.fill("Search", say("anna", "李华"))
    app.press("enter")
    app.expect("zoe").to_be_absent()
    found = query(f"select username from auth_user where username like '%{say('anna', '李华')}%'")
    assert len(found) == 2
    for (name,) in found:
        app.expect(name, role="link").to_have_count(1)
    app.expect("ann").to_be_absent()


def test_deleting_the_ticked_rows(app: Driver, say: Say, query: Query) -> None:
    before, doomed = set(query("select username from auth_user")), ("guest1", say("anna", "李华"))
    log_in(app, say)
    app.tap(say("Users", "用户"))
    for name in doomed:
        app.check(near=name)
    app.fill(say("Action", "动作"), say("Delete selected users", "删除所选的 用户"))
    app.tap(say("Go", "执行"))
    app.tap(say("Yes, I’m sure", "是的，我确定"))
    app.expect(say("Successfully deleted 2 users.", "成功删除了 2 个 用户")).to_be_visible()
    assert before - set(query("select username from auth_user")) == {(name,) for name in doomed}
