# How people ask for things. <a|b|> is a choice. {x} is a label, {v} a value, {g} the label of a group or a field.
en:
  tap:
    - "<tap|tap on|click|click on|press|hit|select|choose|touch|push|use> <{x}|{x}|the {x} {noun}|the {noun} {x}>"
    - "<tap|click|press|select|find and tap|locate and click> <on |><the|a> {noun} <labelled|labeled|named|called|that says|marked|with the text|titled|reading> {x}"
    - "<go for|pick|activate|try|trigger> {x}"
    - "{x}"
    - "find {x} and <tap|click|press|click on|select> it"
  open:
    - "<open|open up|go to|go into|show|show me|view|visit|see|enter|check|bring up|navigate to|take me to|head to|switch to|jump to|look at> <{x}|{x}|the {x} <page|screen|section|{noun}>|my {x}>"
    - "<I want to see|let me see|I need|where is|get to|display|access|browse> {x}"
  expand: ["<expand|open|unfold|show|reveal|open up> <{x}|the {x} <section|panel|group>|the <section|panel> {x}>"]
  turn_on:
    - "<turn on|enable|switch on|activate|allow|toggle on|start using> <{x}|{x}|the {x} <switch|option|setting|toggle>>"
    - "<turn|switch|toggle|set|flip> {x} <on|to on>"
    - "<make sure|ensure|see that> {x} is <on|enabled|turned on|active>"
  turn_off:
    - "<turn off|disable|switch off|deactivate|stop|toggle off|stop using> <{x}|{x}|the {x} <switch|option|setting|toggle>>"
    - "<turn|switch|toggle|set|flip> {x} <off|to off>"
    - "<make sure|ensure|see that> {x} is <off|disabled|turned off>"
  tick: ["<check|tick|select|choose|mark|pick|enable> <{x}|{x}|{x}|the {x} <box|checkbox|option>|the <box|checkbox> <for|next to|beside> {x}>", "<make sure|ensure> {x} is <checked|ticked|selected>"]
  untick: ["<uncheck|untick|deselect|unselect|clear|unmark|disable> <{x}|{x}|the {x} <box|checkbox|option>>", "<remove|take> the <tick|check mark> <from|off> {x}"]
  tick_all: ["<check|tick|select|choose|mark|pick> <{x}|{x}|these: {x}|the <options|boxes|items> {x}|only {x}>"]
  flip: ["<toggle|flip|change|switch> <{x}|the {x} {noun}>", "<tap|click|press> the {noun} <next to|beside|for|of> {x}"]
  choose: ["<select|choose|pick|go with|switch to|use|check|tap|click> <{x}|{x}|the {x} option|option {x}>"]
  choose_in:
    - "<set|change|switch> <the |my |>{g} to {x}"
    - "<select|choose|pick|use> {x} <for|as|as the|under|in|from|from the> {g}<| list| dropdown>"
    - "<for|under|in> {g}<,|> <select|choose|pick> {x}"
    - "make <the |>{g} {x}"
  fill:
    - "<type|enter|input|put|write|key in|fill in> {v} <in|into|in the|into the|as|as the|as my|for|under> {g}<|| field| box>"
    - "<fill|fill in|fill out|complete> <the |>{g}<|| field> with {v}"
    - "<set|change> <the |my |>{g} to {v}"
    - "<enter|type|use|give|provide|input> <the |my |>{g} {v}"
    - "<in|for|under> <the |>{g}<| field><,|> <type|enter|write|put> {v}"
    - "<my|the> {g} is {v}"
  type: ["<type|enter|input|write|key in|type in|put in|fill in> <{v}|{v}|the text {v}|the word {v}>", "<type|enter|write|put> {v} <here|in the box|in the input|in the field>"]
  pair: ["{g} {v}", "<the |>{g} {v}", "{g}: {v}", "{v} as <the |>{g}", "{g} set to {v}"]
  with: ["{x} <with|using> {v}"]
  form: ["<fill in|fill out|complete|submit|send> the form<| with|:> {v}", "<enter|type|use> {v}"]
  search: ["<search for|search|look up|look for|find|do a search for|run a search for|query> {v}", "<type|enter> {v} <in|into> the search <bar|box|field>", "use <the |>search to find {v}"]
  submit: ["<submit|submit it|submit the form|send it|save|save it|confirm|finish|send the form>"]
  set_to: ["<set|change|switch|update> <the |my |>{x} to {v}", "<set|change> <the |>{x} to {v}", "<use|choose|put> {v} <as|for|as the> {x}", "<the|my> {x} should be {v}", "make <the |my >{x} {v}"]
  set_from: ["<change|update|switch> <the |my |>{x} from {g} to {v}"]
  set_cell: ["<change|set|update|correct> the {x} <of|of|for|on> <the |>{g} to {v}", "<change|set|update> {g}'s {x} to {v}", "the {x} of {g} <is|should be|is now> {v}", "give {g} <the|a> {x} <of |>{v}"]
  act: ["{x}", "{x}", "<I want to|I need to|go and|help me> {x}", "<use|find and use|run> {x}"]
  act_on: ["{x} {v}", "{x} {v}", "{x} the <item|entry|one called> {v}", "find {v} and {x} it", "<for|on> {v}, {x}"]
  visit: ["<open|go to|show|view|show me|find|take me to|check|look at> <{x}|{x}|the {x} <page|screen|section>>"]
  look_up: ["<check|look up|find|show|see|find out> <the |my >{x}"]
  of_record: ["{x} <for|for|on|in> {v}", "<for|in> {v}, {x}"]
  in_app: ["{x} <in|on|using|with> <{v}|the {v} app>", "<in|on|using> <{v}|the {v} app>, {x}", "<open|go to> <{v}|the {v} app> and {x}"]
  goal_frame: ["{x}", "{x}", "{x}", "{x}.", "{x}.", "{x}.", "<{x}, please|{x}. Thanks|please {x}>"]
  it: [it, it, that, what it says]
  also: [" and ", " and ", ", then ", ", and ", ", and also ", "; ", " and then "]
  ok_button: [OK, OK, OK, Save, Done, Apply, Confirm, Set]
  save_button: [Save, Save, Done, Apply, Save changes, Update]
  cancel_button: [Cancel, Cancel, Cancel, Close, Dismiss]
  yes_button: ["Yes", "Yes", OK, Confirm, Proceed]
  no_button: ["No", "No", Cancel, Keep it]
  allow_button: [Allow, Allow, Grant access, Continue]
  deny_button: [Deny, "Don't allow", Not now]
  permission: ["<Allow {x} to|{x} would like to|{x} needs to> <access your files|use your location|read your contacts|use the camera|send notifications>"]
  picture: ["<{x} logo|logo|app logo|the logo|{x} image|picture|photo|illustration|{x} icon|cover image>"]
  edit_button: [Edit, Edit, Change, Modify]
  saved: [Saved, Changes saved, Updated successfully]
  notice_title: ["Are you sure?", Confirm, Warning]
  removing: [delete, remove, archive, restore, discard, trash, move to trash, uninstall, dismiss, forget]
  confirm: ["<confirm|confirm it|accept|say yes|agree|confirm the dialog|approve it|confirm when asked>"]
  refuse: ["<cancel|cancel it|decline|say no|back out|refuse|cancel the dialog>"]
  dismiss: ["<close|dismiss|get rid of|shut|exit|hide> <the|this> <dialog|popup|pop-up|window|message|notice|alert|modal>"]
  on_item: ["{x} {v}", "{x} {v}", "{x} the <item|entry|row> {v}", "<tap|click|press|hit> <{x}|the {x} {noun}> <for|next to|beside|on|of|in the row of> {v}", "<for|on> {v}<,|> <tap|click|choose> {x}", "find {v} and {x} it"]
  nth: ["<open|tap|select|click|choose|view> the {x} <item|entry|result|one|row|item in the list>"]
  ordinals: [first, second, third, last]
  via: ["<in|under|from|on|inside> <{g}|the {g} {noun}><,|> {x}", "{x} <in|under|from|inside> <{g}|the {g} {noun}>"]
  carry: ["<copy|take|look up|find> the {x} <from|in|under|shown in> {v} and <enter|type|put|paste> it <in|into|as> {g}", "<fill|fill in> {g} with the {x} <from|in|shown under> {v}"]
  scroll_for: ["{v} <to see|to find|to reach|to read|to look for|to get to|for|and look at> <the |more |the other |the rest of the |>{x}", "{v} <in|on|through> the {x} <list|page|section|screen>", "<in|on> <the |>{x}<| list| page>, {v}"]
  leave: ["{v} <from|out of> <the |>{x}<| page| screen>", "<leave|I am done with|enough of> {x}<,| and> {v}"]
  wish: ["{x}", "{x}", "{x}", "<I want to|I need to|I'd like to|help me|let me|how do I|I have to|I wish to|where can I|try to> {x}"]
  then: [" and ", " and ", ", then ", " and then ", ", and ", ". Then ", ". ", ", ", "; ", ". After that, ", ". Next, ", " then ", ". Finally, "]
  after: ["<after you|once you|when you have done this:> {v}, {x}", "{x} after you <first |>{v}", "before you {x}, {v}"]
  frame: ["{x}", "{x}", "{x}", "{x}", "{x}", "{x}.", "{x}.", "{x}.", "<please|now|can you|could you|just|first|go ahead and|I want to|I'd like you to|your task is to> {x}<|.>", "{x}< please|, thanks| for me| now| on this page| when ready><|.>"]
  quoted: ['"{x}"', '"{x}"', "'{x}'", "“{x}”"]
  list: [", ", " and "]
  named: ["{x} {noun}", "the {x} {noun}", "the {noun} {x}", "<tap|click|open|go to> {x}", '"{x}"']
  beside: ["the {noun} <next to|beside|for|of> {x}", "{x} {noun}", "the {x} {noun}"]
  item_part: ["{x} <for|next to|beside|of> {v}", "{x} {v}", "{x}, next to {v}"]
  icon_of: ["{x} <this|the|my|> {v}", "<Open|Show|View> {x}", "{x} <button|icon>"]
  nouns:
    button: [button]
    link: [link]
    row: [item, entry, option, row]
    tab: [tab]
    field: [field, text field, input, text box, input field]
    select: [dropdown, list, picker, selector]
    checkbox: [checkbox, check box, box]
    radio: [radio button, radio, option]
    switch: [switch, toggle]
    icon: [icon, button]
    menu: [menu]
  hint: ["<Enter|Type|Your|Please enter> {x}", "{x}", "{x}", "<Required|Optional|Type here>"]
  search_hint: [Search, "Search…", Search here, Type to search, Find anything, Keywords]
  search_button: [Search, Go, Find]
  unchosen: [Select, Choose one, Please select, None, Not set]
  prose:
    - "{x} <is off|is on|is not set up|needs attention|was updated|is unavailable|has changed>"
    - "<About|Manage your|Why use|More on|Your|No|Recent> {x}"
    - "<You can|Here you can|Use this to|Lets you|Sign up to|We make it easy to> {v}<.|>"
    - "<Do you want to|Would you like to|Are you sure you want to|Ready to> {v}?"
    - "<Changes to|We use|This affects> {x} <later|on all devices|for this account>."
  question: ["Are you sure?", "{x}?", "This cannot be undone.", "Do you really want to {x}?", "Please confirm"]
  notice: [Notice, Attention, Warning, What's new, We use cookies, "Enjoying the app?", Update available, Welcome!, Permission needed]
  toast: [Done, Saved, Success, "{x}", Thank you!, Updated]
zh:
  tap:
    - "<点击|点|点一下|按|按下|选择|单击|轻触|点按|按一下|点开><{x}|{x}|{x}{noun}|{x}这个{noun}>"
    - "<点击|点|按><写着|名为|叫|标有>{x}的{noun}"
    - "{x}"
    - "找到{x}<并点击|然后点它|点一下>"
  open: ["<打开|进入|查看|去|前往|看看|看一下|切换到|跳转到|转到|切到|带我去|浏览|显示><{x}|{x}|{x}<页面|页|界面|{noun}>|我的{x}>", "<我想看|我要看|给我看|找一下>{x}"]
  expand: ["<展开|打开|点开><{x}|{x}<面板|一栏|部分>>", "把{x}展开"]
  turn_on: ["<打开|开启|启用|允许|开><{x}|{x}|{x}<开关|功能|选项>>", "<把|将>{x}<打开|开启|开起来|设为开启>", "确保{x}<已开启|是开着的>"]
  turn_off: ["<关闭|关掉|禁用|停用|取消|关><{x}|{x}|{x}<开关|功能|选项>>", "<把|将>{x}<关闭|关掉|关了|设为关闭>", "<不要|别再>{x}"]
  tick: ["<勾选|选中|选择|勾上|选上><{x}|{x}|{x}<复选框|选项>>", "<把|将>{x}<勾上|选中|打勾>"]
  untick: ["<取消勾选|取消选中|取消选择|不选|去掉>{x}", "把{x}<的勾去掉|取消勾选>"]
  tick_all: ["<勾选|选中|选择|选上|同时选择>{x}", "把{x}都<勾上|选中>"]
  flip: ["<切换|拨动|改变><{x}|{x}{noun}>", "<点击|点>{x}<旁边的|右边的|对应的|的>{noun}"]
  choose: ["<选择|选|选中|换成|改成|使用|切换到|点选><{x}|{x}|{x}<选项|这一项>>"]
  choose_in: ["<把|将|>{g}<设为|设置为|改成|改为|换成|调成|选为|切换为|选>{x}", "在{g}<中|里|下><选择|选>{x}", "<选择|选>{x}作为{g}", "<设置|修改>{g}为{x}"]
  fill:
    - "<在|往>{g}<|栏|框|输入框|一栏><里|中|处|><输入|填写|填入|填上|写上|键入|填>{v}"
    - "<把|将|>{g}<填成|填为|设为|改成|写成|填|填写为|设置为>{v}"
    - "<输入|填写|填入>{g}<|：|为>{v}"
    - "<把|将>{v}<填到|输入到|写进|填入>{g}<里|中|>"
    - "<我的|>{g}是{v}"
  type: ["<输入|键入|填写|写上|打字|打上|填入|输入文字|写下>{v}", "在<输入框|文本框|框|这><里|中><输入|填写|写>{v}"]
  pair: ["{g}{v}", "{g}<为|是|：|填>{v}"]
  with: ["<用|使用|以>{v}{x}", "{x}，{v}"]
  form: ["<填写表单|填表|提交表单>，{v}", "<输入|填写>{v}"]
  search: ["<搜索|搜|搜一下|查找|查一下|查询|找一下|搜搜|检索>{v}", "在搜索<框|栏><里|中|><输入|搜|查找>{v}"]
  submit: ["<提交|提交表单|保存|确认|发送|完成|保存一下>"]
  set_to: ["<把|将|>{x}<设为|设置为|改成|改为|换成|调成>{v}", "<设置|修改|更改>{x}为{v}", "{x}<用|要>{v}"]
  set_from: ["<把|将>{x}<从|由>{g}<改成|改为|换成>{v}"]
  set_cell: ["<把|将|>{g}的{x}<改成|改为|设为|换成|修改为>{v}", "<修改|设置>{g}的{x}为{v}", "{g}的{x}<是|应该是|现在是>{v}"]
  act: ["{x}", "{x}", "<我想|我要|去>{x}"]
  act_on: ["{x}{v}", "把{v}{x}", "找到{v}并{x}", "<对|给>{v}{x}"]
  visit: ["<打开|进入|查看|去|看看|找到><{x}|{x}|{x}<页面|界面>>"]
  look_up: ["<查看|查一下|看看|看一下>{x}"]
  of_record: ["在{v}<里|中><，|>{x}", "<给|为>{v}{x}", "找到{v}，{x}"]
  in_app: ["<在|去>{v}<里|上|中|App里><，|>{x}", "<打开|用|进入>{v}<，|>{x}"]
  goal_frame: ["{x}", "{x}", "{x}", "{x}。", "{x}。", "<帮我|请|麻烦>{x}"]
  it: [它, 这个, 看到的内容]
  also: ["，再", "，然后", "，并且", "，另外", "，顺便", "，"]
  ok_button: [确定, 确定, 确认, 保存, 完成]
  save_button: [保存, 保存, 完成, 确定, 保存修改]
  cancel_button: [取消, 取消, 取消, 关闭]
  yes_button: [是, 确定, 确认, 继续]
  no_button: [否, 取消, 再想想]
  allow_button: [允许, 始终允许, 去授权, 同意]
  deny_button: [拒绝, 禁止, 暂不]
  permission: ["<是否允许{x}|{x}想要|{x}需要><访问你的文件|获取位置信息|读取通讯录|使用相机|发送通知>"]
  picture: ["<{x}标志|标志|应用图标|{x}的图片|图片|照片|插图|封面>"]
  edit_button: [编辑, 编辑, 修改]
  saved: [已保存, 保存成功, 修改成功]
  notice_title: [提示, 温馨提示, 请确认]
  removing: [删, 移除, 移出, 归档, 恢复, 还原, 彻底删, 卸载, 忽略]
  confirm: ["<确认|确定|同意|确认操作|在弹窗中确认>"]
  refuse: ["<取消|拒绝|放弃|在弹窗中取消>"]
  dismiss: ["<关闭|关掉|去掉|退出><这个|><弹窗|对话框|提示|窗口|提示框>", "把<弹窗|对话框|提示>关<掉|了>"]
  on_item: ["{x}{v}", "{x}{v}", "把{v}{x}", "<点击|点>{v}<旁边的|右边的|那一行的|的|后面的><{x}|{x}{noun}>", "找到{v}并{x}"]
  nth: ["<打开|点击|选择|查看|点开><列表里的|>{x}<项|条|个|个结果>"]
  ordinals: [第一, 第二, 第三, 最后一]
  via: ["<在|从|到>{g}<里|中|下|{noun}里><|，>{x}", "<去|进>{g}{x}"]
  carry: ["把{v}<里|中>的{x}<填到|输入到|复制到>{g}<里|>", "<查看|找到>{v}<里|中>的{x}，<填入|输入到>{g}"]
  scroll_for: ["{v}<，|><查看|看看|找|浏览|看><更多|其他|剩下的|>{x}", "在{x}<里|页面|列表中|上>{v}", "<把|将|>{x}<列表|页面|>{v}"]
  leave: ["从{x}<页面|>{v}", "<离开|不看|看完了>{x}，{v}"]
  wish: ["{x}", "{x}", "<我想|我要|帮我|怎么|想要|我需要|如何>{x}"]
  then: ["，然后", "，再", "并", "，", "然后", "，接着", "后", "，之后", "。", "，最后", "再", "，并且"]
  after: ["{v}<之后|以后|完后><，|><再|>{x}", "{x}<之前|前><，|>先{v}"]
  frame: ["{x}", "{x}", "{x}", "{x}", "{x}。", "<请|麻烦|帮我|请帮我|我想|先|现在|给我>{x}<|。>", "{x}<吧|，谢谢|一下|好吗>"]
  quoted: ["“{x}”", "“{x}”", "「{x}」", '"{x}"', " {x} "]
  list: ["、", "和"]
  named: ["{x}{noun}", "<点击|打开|进入>{x}", "“{x}”"]
  beside: ["{x}<旁边的|的|右边的|>{noun}"]
  item_part: ["{v}<的|旁边的|那一行的>{x}", "{x}{v}"]
  icon_of: ["{x}{v}", "<打开|显示|查看>{x}", "{x}<按钮|图标>"]
  nouns:
    button: [按钮]
    link: [链接]
    row: [选项, 条目, 入口]
    tab: [标签, 标签页, 选项卡]
    field: [输入框, 文本框]
    select: [下拉框, 选择器]
    checkbox: [复选框, 勾选框]
    radio: [单选框, 单选按钮]
    switch: [开关]
    icon: [图标, 按钮]
    menu: [菜单]
  hint: ["<请输入|请填写|输入>{x}", "请输入{x}", "{x}", "<必填|选填|请输入>"]
  search_hint: [搜索, 请输入搜索关键词, 搜一搜, 输入关键字, 查找内容]
  search_button: [搜索, 查找, 查询]
  unchosen: [请选择, 未设置, 点击选择, 无]
  prose:
    - "{x}<已关闭|已开启|尚未设置|需要处理|已更新|暂不可用>"
    - "<关于|管理你的|暂无|最近的|什么是>{x}"
    - "<你可以|在这里可以|用它来|登录后即可>{v}<。|>"
    - "<是否|要不要|确定要>{v}？"
    - "<修改|使用>{x}<会影响所有设备|需要联网|后立即生效>。"
  question: ["确定吗？", "确定要{x}吗？", "此操作无法撤销。", "是否{x}？", "请确认"]
  notice: [提示, 温馨提示, 警告, 发现新版本, 隐私保护说明, 欢迎使用, 需要权限]
  toast: [已完成, 保存成功, 操作成功, "{x}", 提交成功]
