app: 远山旅行;栖途
screen: travel
has:
  - tab: 酒店;住宿
    screen: travel
    icon: hotel
    wants: [去订酒店, 找个地方过夜]
    has:
      - page: 筛选;更多条件
        screen: filter
        at: bar
        wants: [筛选酒店, 太多了，缩小点范围]
        has:
          - choice: 档次;星级
            options: {经济: [能睡就行，要便宜], 舒适: [], 豪华: [想住最好的]}
            wants: ["只看{v}型", "档次选{v}"]
          - switch: 含早餐;含早
            enable: [只看含早餐的, 起床就得有饭吃]
            disable: [不限早餐, 起床后我自己出去吃]
          - switch: 免费取消;可退订
            enable: [只看免费取消的, 行程没定，得能反悔]
            disable: [去掉免费取消条件, 不能退的也看看]
          - switch: 可带宠物;宠物友好
            enable: [筛出可带宠物的, 我家狗也要一起住]
            disable: [取消宠物条件, 这回不带狗了]
          - field: 最高价;价格上限
            values: [300, 550, 1200]
            wants: ["最高价填{v}", "一晚别超过{v}元"]
      - list: 酒店
        columns: [名称, 城市, 价格]
        rows: [[听澜客栈, 大理, ¥328], [望江楼酒店, 重庆, ¥456], [椰风度假村, 三亚, ¥988], [青砖小院, 平遥, ¥216], [雪松山居, 丽江, ¥572]]
        wants: ["查看{x}", "{x}条件怎么样"]
        search: ["搜索{v}", "帮我找找{v}"]
        screen: details
        has:
          - switch: 收藏;想住
            enable: ["收藏{x}", "{x}留作备选"]
            disable: ["取消收藏{x}", "不考虑{x}了"]
          - form: 预订;立即订房
            screen: booking
            submit: 提交订单;确认预订
            says: 预订成功
            has:
              - field: 入住人;住客姓名
                values: [沈嘉禾, 吴佩珊]
              - field: 日期;入住日期
                values: [2027-02-14, 5月1日]
              - choice: 房型;房间
                options: {大床房: [], 双床房: [], 亲子房: []}
            wants: ["给{入住人}订{x}{日期}的{房型}", "{入住人}{日期}要住{x}"]
  - tab: 行程;旅程
    screen: orders
    icon: calendar
    wants: [查看行程, 接下来要去哪玩]
    has:
      - list: 行程
        columns: [名称, 出发日]
        rows: [[桂林三日游, 1月12日], [哈尔滨看冰灯, 1月25日], [婺源赏花, 3月20日], [青海环湖, 7月8日], [敦煌研学, 8月2日]]
        wants: ["打开{x}", "{x}是怎么安排的"]
        edit: {出发日: ["{x}改到{v}出发", "{x}我们{v}再走"]}
        screen: details
        has:
          - action: 分享;发给同伴
            icon: share
            at: bar
            wants: ["分享{x}", "让朋友也看看{x}"]
          - action: 取消行程;取消
            wants: ["取消{x}", "{x}去不成了"]
            asks: 确定取消该行程？
            confirm: 确定;取消行程
  - tab: 我的;会员
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看自己的账号]
    has:
      - fact: 会员等级;当前等级
        values: [银卡, 金卡, 钻石卡]
        wants: [查会员等级, 看看我升到哪一档了]
        questions: [我是什么等级？]
      - form: 发票抬头;添加抬头
        screen: form
        submit: 保存;完成
        has:
          - field: 单位;单位名称
            values: [苏州禾川科技有限公司, 广州明砚设计事务所]
          - field: 电话;单位电话
            values: [0512-66820174, 020-38217765]
        wants: ["添加抬头{单位}，电话{电话}", "住宿费要找{单位}报销，先存上"]
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开设置, 调一下应用选项]
        has:
          - page: 语言与货币;地区设置
            screen: language
            wants: [设置语言与货币, 出国了想换套显示习惯]
            has:
              - choice: 货币;币种
                options: {人民币: [], 美元: [用美金标价], 日元: [按日本的钱来算]}
                wants: ["货币换成{v}", "房价用{v}显示"]
              - choice: 语言;界面语言
                options: {简体中文: [], 繁体中文: [我习惯看繁体字], 英语: [外国朋友要用]}
                wants: ["语言改为{v}", "用{v}显示界面"]
              - switch: 含税价;显示总价
                enable: [显示含税价, 我要看最后实际付多少]
                disable: [不显示含税价, 只看裸房费]
          - page: 推送;消息设置
            screen: notifications
            wants: [管理推送, 挑挑哪些消息要收]
            has:
              - switch: 特价提醒;低价通知
                enable: [开启特价提醒, 有便宜房叫我]
                disable: [关闭特价提醒, 别给我推销了]
              - switch: 目的地天气;天气提醒
                enable: [推送目的地天气, 出发前告诉我要不要带伞]
                disable: [不推送天气, 下不下雨我自己查]
          - switch: 同步日历;写入日历
            enable: [把行程同步到日历, 订完自动记进手机日程]
            disable: [停止同步日历, 别往我日程里塞东西]
          - action: 清除搜索历史;清空历史
            wants: [清除搜索历史, 别让人看到我查过哪儿]
            says: 已清除
