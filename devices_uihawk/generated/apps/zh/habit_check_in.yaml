app: 日拱一卒;小芽打卡
screen: tasks
has:
  - tab: 今日;习惯
    screen: tasks
    icon: checklist
    wants: [回到今日习惯, 看今天还有什么要做]
    has:
      - form: 新建习惯;添加习惯
        screen: form
        icon: add
        at: bar
        adds: 习惯
        submit: 保存;开始坚持
        has:
          - field: 名称;习惯名称
            values: [用牙线, 靠墙站, 写日记]
          - choice: 频率;重复
            options: {每天: [], 工作日: [], 周末: []}
          - field: 提醒时间
            values: ["07:10", "22:15"]
        wants: ["新建习惯{名称}", "我打算{频率}{名称}，帮我加上", "添加{名称}，{提醒时间}提醒"]
      - list: 习惯
        columns: [名称, 频率, 提醒时间]
        rows: [[晨跑, 隔天, "06:30"], [背单词, 每天, "08:00"], [练毛笔字, 周末, "15:00"], [午间散步, 工作日, "12:40"], [睡前拉伸, 每天, "22:30"], [浇花, 每周一次, "09:20"]]
        wants: ["打开习惯{x}", "{x}坚持得怎么样了"]
        search: ["搜索习惯{v}", "我有没有建过{v}"]
        edit: {名称: ["把{x}改名为{v}", "{x}以后叫{v}"], 频率: ["{x}频率改为{v}", "{x}改成{v}做"], 提醒时间: ["{x}的提醒时间设为{v}", "{v}叫我去{x}"]}
        each:
          - action: 打卡;完成
            icon: check
            wants: ["给{x}打卡", "今天的{x}做完了"]
            says: 打卡成功
        screen: details
        has:
          - form: 补卡;补打卡
            screen: form
            submit: 确认补卡;提交
            has:
              - field: 日期
                values: [3月14日, 9月6日]
              - field: 备注;心得
                values: [当天手机没电, 做了，忘了记]
            wants: ["给{x}补{日期}的卡", "{日期}的{x}漏记了，补上并写{备注}"]
          - switch: 好友可见;公开
            enable: ["把{x}设为好友可见", "让朋友看到我在坚持{x}"]
            disable: ["不公开{x}", "{x}只给我自己看"]
          - action: 删除习惯;删除
            wants: ["删除习惯{x}", "{x}我放弃了，连记录一起清掉"]
            asks: 打卡记录将一并删除
            confirm: 删除;确定
  - tab: 圈子;一起打卡
    screen: feed
    icon: people
    wants: [打开圈子, 看看别人都在坚持什么]
    has:
      - form: 发动态;写动态
        screen: compose
        icon: edit
        submit: 发布
        has:
          - field: 内容
            values: [满三十天啦，继续加油, 下雨也没偷懒]
        wants: ["发一条动态：{内容}", "跟圈友们说{内容}"]
      - form: 报名挑战;参加挑战
        screen: booking
        icon: trophy
        submit: 报名;确认参加
        has:
          - choice: 项目;挑战项目
            options: {早起: [], 戒糖: [], 万步走: []}
          - choice: 周期;天数
            options: {7天: [], 21天: [], 100天: []}
        wants: ["报名{周期}的{项目}挑战", "我想跟大家一起{项目}，坚持{周期}"]
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看我的个人信息]
    has:
      - fact: 最长连续;最佳纪录
        values: [64天, 19天]
        wants: [查看最长连续天数, 看我最久坚持了多久]
        questions: [我最长连续打卡多少天？]
      - field: 座右铭;个性签名
        values: [慢慢来，比较快, 今日事今日毕]
        wants: ["座右铭改为{v}", "用{v}这句话激励自己"]
      - switch: 休假模式;暂停计数
        detail: 期间不打卡也不会中断连续天数
        enable: [开启休假模式, 我要出去玩几天，别算我断签]
        disable: [关闭休假模式, 假期结束了，恢复正常计数]
      - page: 设置;通用
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用的选项]
        has:
          - choice: 每周起始日;一周开始于
            options: {周一: [], 周日: []}
            wants: ["每周起始日设为{v}", "一个星期从{v}算起"]
          - page: 提醒与音效;通知
            screen: notifications
            wants: [打开提醒与音效, 管理打卡的通知]
            has:
              - switch: 晚间汇总;未完成提醒
                enable: [开启晚间汇总, 晚上告诉我还有哪些没做]
                disable: [关闭晚间汇总, 晚上别再催我]
              - switch: 打卡音效
                enable: [打开打卡音效, 打卡时来点声音]
                disable: [关掉打卡音效, 打卡时保持安静]
