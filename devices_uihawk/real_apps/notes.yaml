# What the wiki holds at the start. Model-written.
$:/language: {text: $:/languages/zh-Hans}
$:/SiteTitle: {text: 家庭笔记}
$:/SiteSubtitle: {text: 想到就记}
$:/DefaultTiddlers: {text: 购物清单 周末计划}
购物清单: {text: 牛奶、鸡蛋、面包}
周末计划: {text: 周六去爬山}
读书笔记: {text: 第三章还没看完, tags: 学习}
红烧肉做法: {text: 小火炖一个小时, tags: 菜谱}
番茄炒蛋: {text: 先炒蛋再放番茄, tags: 菜谱}
会议记录: {text: 下周二交方案, tags: 工作}
旅行清单: {text: 护照、充电器}
健身安排: {text: 每周跑步三次}
旧地址: {text: 和平路十二号}
