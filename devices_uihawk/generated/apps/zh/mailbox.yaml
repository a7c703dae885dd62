app: 青鸟邮;信达邮箱
screen: inbox
has:
  - menu: drawer
    has:
      - page: 草稿箱;草稿
        screen: inbox
        icon: document
        wants: [打开草稿箱, 找我没写完的信]
      - page: 已发送;发件箱
        screen: inbox
        icon: send
        wants: [看已发送邮件, 确认一下信寄出去没有]
      - page: 垃圾邮件;垃圾箱
        screen: inbox
        wants: [看垃圾邮件, 有没有信被误拦了]
        has:
          - action: 全部清空;清空
            at: bar
            asks: 彻底删除所有垃圾邮件？
            confirm: 删除;确定
            wants: [清空垃圾邮件, 被拦下的广告信都不要了]
      - page: 设置;邮箱设置
        screen: settings
        icon: settings
        wants: [打开邮箱设置, 我要改些选项]
        has:
          - section: 写信;发信设置
            has:
              - field: 发件人昵称;发信名称
                values: [赵文静, 恒远采购部, 孙立]
                wants: ["发件昵称改为{v}", "让对方看到信是{v}寄的"]
              - field: 签名;邮件签名
                values: [顺祝商祺，赵文静, 如有急事请拨13957120486]
                wants: ["签名设成{v}", "每封信末尾带上{v}"]
              - choice: 撤销发送时限;延迟发送
                options: {5秒: [], 10秒: [], 30秒: [发错信时给我最长的反悔时间]}
                wants: ["撤销时限设为{v}", "信发出{v}内要能收回"]
          - page: 自动回复;假期回复
            screen: settings
            wants: [看自动回复设置, 我不在时来信怎么答复]
            has:
              - switch: 启用自动回复;自动回复
                enable: [开启自动回复, 我要休假了，来信替我答一声]
                disable: [关闭自动回复, 我上班了，不用再替我答信]
              - field: 回复内容;回复语
                values: [本人出差中，5月6日后回复, 来信已收到，会尽快处理]
                wants: ["自动回复写{v}", "我不在时告诉来信的人{v}"]
          - page: 新邮件提醒;消息通知
            screen: notifications
            wants: [调整邮件提醒, 看看来信怎么通知我]
            has:
              - switch: 仅提醒重要联系人;只提醒重要邮件
                enable: [只提醒重要的邮件, 无关紧要的人来信别吵我]
                disable: [取消仅重要联系人提醒, 谁来信都告诉我]
              - switch: 夜间免打扰;勿扰时段
                detail: 22:00至次日8:00不提醒
                enable: [开启夜间免打扰, 睡觉时别响]
                disable: [关闭夜间免打扰, 半夜来信我也得知道]
              - choice: 收取频率;同步间隔
                options: {实时: [信一到就收下来], 每15分钟: [], 手动: [我不刷新就别收信]}
                wants: ["收取频率改为{v}", "收信方式用{v}"]
          - page: 通用;阅读设置
            screen: settings
            wants: [打开通用选项, 调整读信的习惯]
            has:
              - switch: 按主题聚合;会话模式
                enable: [按主题聚合邮件, 同一件事的往来放一起]
                disable: [关掉会话模式, 每封信单独列出来]
              - fact: 已用容量;邮箱空间
                values: [3.62GB, 860.5MB]
                wants: [查邮箱容量, 看看是不是快存满了]
                questions: [邮箱用了多少空间？]
  - menu: overflow
    has:
      - action: 全部标为已读;全部已读
        wants: [邮件全标已读, 把那些小红点都消掉]
      - choice: 筛选;只看
        options: {全部: [], 未读: [哪些信我还没看], 带附件: [找夹着文件的信]}
        wants: ["筛选{v}邮件", "列表里显示{v}的"]
  - form: 写邮件;写信
    screen: compose
    icon: edit
    at: floating
    submit: 发送
    says: 邮件已发送
    has:
      - field: 收件人;发给
        values: [liwei@example.com, caiwu@example.cn]
      - field: 主题;标题
        values: [四月报销单, 请假申请, 样品报价]
      - field: 正文;内容
        values: [单价为12.8元，含税含运费。, 我想在6月12日请假一天，请批准。]
    wants: ["给{收件人}发邮件，主题是{主题}", "写封{主题}寄给{收件人}，内容是{正文}"]
  - list: 邮件
    columns: [主题, 发件人, 时间]
    rows: [[季度预算确认, 钱敏, "09:12"], [体检安排通知, 人事部, 昨天], [电子发票已开具, 云栖酒店, 周一], [论文修改意见, 吴教授, 4月9日], [续租合同, 安居公寓, 4月2日]]
    wants: ["打开邮件{x}", "{x}那封信说了什么"]
    search: ["搜索{v}相关邮件", "找提到{v}的信"]
    each:
      - switch: 星标;红旗
        enable: ["给{x}加星标", "{x}很要紧，做个记号"]
        disable: ["取消{x}的星标", "{x}办完了，记号去掉"]
    screen: inbox
    has:
      - form: 回复;回信
        icon: reply
        submit: 发送
        has:
          - field: 正文;回复内容
            values: [收到，周五前给您答复。, 已确认，没有问题。]
        wants: ["回复{x}：{正文}", "{x}那封信就答{正文}"]
      - menu: overflow
        has:
          - action: 归档;存档
            wants: ["归档{x}", "{x}先收起来，但别删"]
          - action: 删除;删除邮件
            asks: 删除这封邮件？
            confirm: 删除
            wants: ["删除{x}", "{x}这封没用了"]
