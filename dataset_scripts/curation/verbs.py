"""What a control's name says about it, in English and Chinese. These are guesses, for where facts are not to be had."""

import re
from collections.abc import Sequence

from processing_uihawk import Element
from processing_uihawk.roles import TOGGLES


def _words(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{english})\b|(?:立即|全部|一键|批量)?(?:{chinese})", re.IGNORECASE)


SAVES = _words(
    r"save|submit|apply|ok|okay|done|confirm|update|yes|finish|(are )?you sure",
    "保存|提交|确定|确认|完成|应用$|更新|是的|是$",
)
ADDS = _words(r"add|new|create|compose|write|invite", "添加|增加|新增|新建|创建|邀请")
EDITS = _words(r"edit|change|modify|rename|settings|preferences", "编辑|修改|重命名|设置")
DELETES = _words(r"delete|remove|erase|trash|uninstall", "删除|移除|卸载")
CLOSES = _words(r"cancel$|close|dismiss|discard|back|no|not now|navigate up", "取消$|关闭|放弃|返回|不$|否$")
SIGNS_IN = _words(r"(sign|log) ?(in|on)", "登录|登入")
SIGNS_OUT = _words(r"(sign|log) ?(out|off)", "注销|退出|登出")
SELECTS = _words(r"select", "选择|选中|全选")
SEARCHES = _words(r"search|filter|find", "搜索|查找|查询|筛选|搜寻")
CHANGES = _words(
    r"clear|reset|discard|empty|pay|buy|purchase|check ?out|donate|transfer|send|allow|accept|agree|approve|reject|"
    r"cancel \w+|(de|re)?activate|enable|disable|turn o(n|ff)|add to|mark|move|restore|duplicate|complete|join|leave|"
    r"install|restart|reboot|(up|down)?vote|(un)?(subscribe|publish|archive|star|like|follow|pin|mute|lock)|"
    rf"{DELETES.pattern}|{SAVES.pattern}|{SIGNS_OUT.pattern}",
    "清除|清空|重置|恢复|支付|付款|购买|下单|结算|预订|订阅|转账|充值|发送|发布|拨打|呼叫|允许|同意|拒绝|取消.|拉黑|举报|"
    "归档|标记|标为|设为|收藏|点赞|关注|置顶|启用|禁用|停用|加入|重启",
)
_MAY_CHANGE = re.compile(r"\b(order|book|post|call|block|report)\b", re.IGNORECASE)  # which are also nouns


def objection_to(target: Element, elements: Sequence[Element]) -> str:
    """Why not to tap it where nothing can be held back. The tap lands on whatever is at its middle."""
    touched = [one for one in elements if one.box.contains(target.box.center) or target.box.contains(one.box.center)]
    if any(one.role in TOGGLES for one in touched):
        return "It sets a switch or an option."
    if any(CHANGES.search(one.text) or _MAY_CHANGE.search(one.text) for one in touched):
        return "Its name says that it changes something."
    if not any(one.text for one in touched if one.box.area <= target.box.area):
        return "It has no name, and may be a bin."
    is_filled = any(one.role == "field" and one.value and not SEARCHES.search(" ".join(one.names)) for one in elements)
    return "It may send a form." if is_filled and any(ADDS.match(one.text) for one in touched) else ""
