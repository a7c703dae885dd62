app: 半刻咖啡;豆间
screen: food
has:
  - tab: 点单;菜单
    screen: food
    icon: food
    wants: [去点单, 困了想喝点东西]
    has:
      - choice: 取餐方式;用餐方式
        options: {自取: [我到店里拿], 外送: [给我送过来], 堂食: [坐店里喝]}
        wants: ["改成{v}", "这单要{v}"]
      - list: 饮品
        columns: [名称, 价格]
        rows: [[桂花拿铁, ¥22.00], [经典美式, ¥13.90], [燕麦澳白, ¥24.50], [橙香冷萃, ¥19.90], [海盐摩卡, ¥26.00]]
        wants: ["看看{x}", "{x}是什么味道"]
        search: ["搜{v}", "有{v}吗"]
        screen: product
        has:
          - form: 选规格;定制
            screen: form
            submit: 加入购物袋;选好了
            says: 已加入
            has:
              - choice: 杯型;容量
                options: {中杯: [], 大杯: [], 超大杯: []}
              - choice: 温度;冷热
                options: {热: [], 少冰: [], 去冰: []}
              - choice: 甜度;糖量
                options: {无糖: [], 半糖: [], 标准糖: []}
            wants: ["来杯{杯型}{x}，{甜度}", "我要{x}，{温度}，{甜度}"]
          - fact: 热量;卡路里
            values: [168千卡, 92千卡]
            wants: ["查{x}的热量", "喝{x}会不会胖"]
            questions: ["{x}有多少热量？"]
          - switch: 喜欢;收藏
            enable: ["收藏{x}", "{x}是我的最爱"]
            disable: ["取消收藏{x}", "{x}喝腻了"]
  - tab: 门店;附近门店
    screen: maps
    wants: [查看门店, 附近哪儿能买到]
    has:
      - list: 门店
        columns: [店名, 距离]
        rows: [[银杏路店, 230米], [科创园店, 650米], [美术馆店, 1.2公里], [江湾里店, 1.8公里], [高铁站店, 4.5公里]]
        each:
          - action: 导航;到这去
            wants: ["导航到{x}", "{x}怎么走"]
          - switch: 常去;设为常用
            enable: ["把{x}设为常去", "我天天在{x}买"]
            disable: ["把{x}移出常去", "不怎么去{x}了"]
  - tab: 我的;会员
    screen: profile
    icon: profile
    wants: [打开会员页, 看看我的账户]
    has:
      - fact: 取餐码;取餐号
        values: [A086, B213]
        wants: [看取餐码, 店员问我是几号]
        questions: [我的取餐码是多少？]
      - form: 兑换;兑换优惠券
        screen: offers
        icon: ticket
        submit: 兑换;立即兑换
        says: 兑换成功
        has:
          - field: 兑换码;券码
            values: [KF8826XQ, DOU2027]
        wants: ["兑换{兑换码}", "朋友给了个码{兑换码}，帮我用上"]
      - form: 送礼卡;请喝咖啡
        screen: form
        icon: gift
        submit: 赠送;送出
        has:
          - field: 手机号;好友手机
            values: [13699102457, 18758206634]
          - choice: 面额;金额
            options: {50元: [], 100元: [], 200元: []}
          - field: 祝福;寄语
            values: [加班辛苦了，提提神, 生日快乐，天天开心]
        wants: ["送{手机号}一张{面额}礼卡", "请{手机号}喝{面额}的咖啡，写上{祝福}"]
      - page: 更多;更多服务
        screen: menu
        icon: more
        wants: [看更多服务, 还有别的功能吗]
        has:
          - page: 个人资料;会员资料
            screen: edit_profile
            wants: [编辑个人资料, 我的信息填错了]
            has:
              - field: 杯贴昵称;取餐称呼
                values: [阿树, 乔小姐, 早八人]
                wants: ["杯贴昵称改成{v}", "杯子上印{v}"]
              - field: 生日;出生日期
                values: [1996-04-23, 1988-11-05]
                wants: ["生日填{v}", "我是{v}出生的"]
          - page: 设置;通用设置
            screen: settings
            icon: settings
            wants: [打开设置, 调整点单的默认选项]
            has:
              - switch: 自带杯;自带杯优惠
                detail: 每杯立减3元
                enable: [默认自带杯, 我用自己的保温壶装]
                disable: [取消自带杯, 还是用店里的纸杯]
              - switch: 吸管;需要吸管
                enable: [默认要吸管, 不想对着杯口喝]
                disable: [不要吸管, 我直接对嘴喝]
              - choice: 默认奶;奶类
                options: {全脂奶: [], 脱脂奶: [在减肥，奶要清淡的], 燕麦奶: [我乳糖不耐受]}
                wants: ["默认用{v}", "以后都给我加{v}"]
              - switch: 取餐提醒;出杯通知
                enable: [开启取餐提醒, 做好了叫我]
                disable: [关闭取餐提醒, 做好了不用叫]
              - switch: 新品推送;上新通知
                enable: [接收新品推送, 出了没喝过的告诉我]
                disable: [关闭新品推送, 我只喝老几样，别推销]
              - action: 退出登录;退出
                wants: [退出登录, 这个号先不用了]
                asks: 确定退出？
                confirm: 退出;确定
          - page: 会员协议;用户协议
            screen: terms
            wants: [阅读会员协议, 入会有哪些条款]
