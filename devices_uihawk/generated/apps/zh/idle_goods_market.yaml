app: 旧物圈;转手集市
screen: shop
has:
  - form: 卖闲置;发布
    screen: compose
    icon: add
    at: floating
    submit: 发布;确认发布
    says: 发布成功
    has:
      - field: 标题;宝贝名称
        values: [九成新电饭煲, 儿童滑板车]
      - field: 价格;售价
        values: [65, 128.50]
      - field: 描述;宝贝描述
        values: [搬家带不走，功能都正常, 只用过两次，配件齐全]
    wants: ["发布{标题}，卖{价格}元", "{标题}想{价格}块出掉，写上{描述}"]
  - tab: 逛逛;首页
    screen: shop
    icon: home
    wants: [去首页逛逛, 淘点二手货]
    has:
      - switch: 同城;只看同城
        enable: [只看同城, 我想当面交易]
        disable: [取消同城限制, 外地的也可以]
      - choice: 成色;新旧程度
        options: {全新: [只要没拆封的], 轻微使用: [], 不限: [旧点也没关系]}
        wants: ["成色选{v}", "筛选{v}的"]
      - list: 宝贝
        columns: [名称, 价格, 卖家]
        rows: [[胶片相机, ¥420, 老周杂货], [民谣吉他, ¥260, 木木], [折叠婴儿车, ¥150, 豆豆妈], [机械键盘, ¥88.80, 夜猫子], [露营天幕, ¥119, 山野客]]
        wants: ["看看{x}", "那个{x}成色如何"]
        search: ["搜{v}", "有人出{v}吗"]
        screen: product
        has:
          - form: 出价;砍价
            screen: form
            submit: 发送;确认出价
            has:
              - field: 金额;我的出价
                values: [80, 66.60]
            wants: ["给{x}出价{金额}", "问问{x}{金额}块卖不卖"]
          - switch: 收藏;蹲一蹲
            enable: ["收藏{x}", "{x}我先观望着"]
            disable: ["取消收藏{x}", "不盯着{x}了"]
          - menu: overflow
            has:
              - action: 举报;投诉
                wants: ["举报{x}", "卖{x}的像是骗子"]
                says: 已受理
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开我的主页, 看看自己的账号]
    has:
      - fact: 累计卖出;已赚
        values: [¥1862.50, ¥437.00]
        wants: [查累计卖出金额, 看看我回了多少血]
        questions: [我一共卖了多少钱？]
      - page: 我发布的;在卖
        screen: records
        wants: [看我发布的, 我挂着哪些东西]
        has:
          - list: 在售宝贝
            columns: [名称, 价格, 浏览]
            rows: [[实木书架, 90, 126], [空气炸锅, 75.50, 308], [瑜伽垫, 15, 42], [旧显示器, 180, 517], [登山包, 110, 89]]
            wants: ["打开我卖的{x}", "我挂的{x}有人看吗"]
            edit: {价格: ["{x}改价为{v}", "{x}就卖{v}块吧"]}
            each:
              - action: 擦亮;刷新
                wants: ["擦亮{x}", "让更多人刷到{x}"]
                says: 已擦亮
            screen: product
            has:
              - switch: 包邮;卖家包邮
                enable: ["{x}设为包邮", "{x}的运费我出"]
                disable: ["{x}取消包邮", "{x}的运费买家出"]
              - action: 下架;停止出售
                wants: ["下架{x}", "{x}我留着自己用了"]
                asks: 确定下架？
                confirm: 下架;确定
      - page: 设置;通用设置
        screen: settings
        icon: settings
        at: bar
        wants: [打开设置, 调整账号的选项]
        has:
          - field: 简介;个人简介
            values: [断舍离中，爽快包邮, 学生党，只出自用]
            wants: ["简介改成{v}", "让来看我的人读到{v}"]
          - page: 聊天设置;消息设置
            screen: chats
            wants: [打开聊天设置, 管管买家怎么找我]
            has:
              - switch: 自动回复;离线回复
                enable: [开启自动回复, 我不在时替我应一声]
                disable: [关闭自动回复, 消息我都亲自答]
              - field: 回复内容;回复语
                values: [东西还在，可以直接拍, 白天上班，晚上统一回复]
                wants: ["回复内容设为{v}", "有人来问就答{v}"]
              - switch: 拒绝议价;一口价
                enable: [拒绝议价, 别让人来砍我的价]
                disable: [允许议价, 价钱可以商量]
              - switch: 夜间免打扰;勿扰
                enable: [开启夜间免打扰, 睡觉时别响]
                disable: [关闭夜间免打扰, 半夜有买家也叫我]
          - page: 隐私;隐私设置
            screen: privacy
            wants: [查看隐私设置, 不想暴露太多]
            has:
              - switch: 对熟人隐身;屏蔽通讯录
                enable: [对熟人隐身, 别让同事刷到我卖东西]
                disable: [取消对熟人隐身, 朋友刷到也没事]
              - choice: 位置展示;位置精度
                options: {城市: [], 区县: [], 不展示: [别透露我住哪]}
                wants: ["位置展示选{v}", "所在地改为{v}"]
          - action: 切换账号;换号
            wants: [切换账号, 我要上另一个号]
          - action: 实名认证;身份认证
            wants: [去实名认证, 让买家相信我是真人]
