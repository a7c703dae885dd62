"""A test suite that knows a page only by its visible words. Run it with: pytest examples/app_tests"""

from pathlib import Path

import pytest

import uihawk

PAGE = (Path(__file__).parent / "shop.html").resolve().as_uri()
CHINESE = {
    **{"Email": "邮箱", "Password": "密码", "Sign in": "登录", "Wrong password": "密码错误", "Recipient": "收件人"},
    **{
        "Ada": "李华",
        "City": "城市",
        "Toronto": "杭州",
        "Gift wrap": "礼品包装",
        "Place order": "提交订单",
        "OK": "确定",
    },
    **{
        "Gift for Ada in Toronto": "礼物寄往杭州李华",
        "Compass": "指南针",
        "Track": "查物流",
        "Compass has shipped": "指南针已发货",
    },
}


@pytest.mark.parametrize("look", ["day", "night"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_ordering_a_gift(uihawk_app, language, look):
    app, say = uihawk_app(f"{PAGE}?lang={language}&look={look}"), CHINESE.get if language == "zh" else str
    app.fill(say("Email"), "ada@example.com")
    app.fill(say("Password"), "tulip-42", secret=True)
    app.tap(say("Sign in"))

    app.fill(say("Recipient"), say("Ada"))
    app.fill(say("City"), say("Toronto"))
    app.tap(say("Gift wrap"))
    app.tap(say("Place order"))
    app.tap(say("OK"))
    app.wait_for(say("Gift for Ada in Toronto"), exact=True)

    app.scroll_to(say("Compass"))
    app.tap(say("Track"), near=say("Compass"))
    assert app.is_visible(say("Compass has shipped"), exact=True)


def test_a_wrong_expectation_fails(uihawk_app):
    app = uihawk_app(PAGE)
    app.tap("Sign in")
    app.wait_for("Wrong password")
    with pytest.raises(uihawk.TargetError, match="nearest labels are 'Sign in'"):
        app.tap("Sign out", timeout=1)
