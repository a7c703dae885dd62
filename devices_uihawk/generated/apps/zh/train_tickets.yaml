app: 轨行票务;顺轨火车票
screen: travel
has:
  - tab: 购票;首页
    screen: travel
    icon: bus
    wants: [去买火车票, 我要坐高铁出门]
    has:
      - form: 车票查询;查车次
        screen: search
        submit: 查询;查询车票
        has:
          - field: 出发地;出发站
            values: [南京南, 成都东, 郑州]
          - field: 目的地;到达站
            values: [厦门北, 西安北, 青岛]
          - field: 日期;出发日期
            values: [2027-01-18, 2月3日]
        wants: ["查{日期}{出发地}到{目的地}的票", "我想从{出发地}去{目的地}，看看有啥车"]
      - switch: 只看高铁;高铁动车
        enable: [只看高铁, 绿皮车就别列了]
        disable: [取消只看高铁, 慢车我也能坐]
      - switch: 学生票;学生
        enable: [勾选学生票, 我在读大学，要优惠价]
        disable: [不买学生票, 我毕业了，按全价来]
  - tab: 行程;订单
    screen: orders
    icon: ticket
    wants: [查看行程, 我买了哪些票]
    has:
      - list: 车票
        columns: [车次, 区间, 票价]
        rows: [[G7132, 上海至南京, ¥139.50], [D2286, 深圳至福州, ¥286.00], [K512, 长沙至桂林, ¥75.00], [G871, 北京至太原, ¥197.00], [C6108, 成都至绵阳, ¥45.00]]
        wants: ["看{x}的车票", "{x}那趟我坐哪儿"]
        screen: details
        has:
          - fact: 检票口;检票位置
            values: [12A, 7B]
            wants: ["查{x}的检票口", "{x}该去哪排队"]
            questions: ["{x}在哪个口检票？"]
          - switch: 到站提醒;下车提醒
            enable: ["开启{x}的到站提醒", "坐{x}怕睡过头，叫我"]
            disable: ["关掉{x}的到站提醒", "{x}下车不用叫我"]
          - action: 退票;申请退票
            wants: ["退掉{x}", "{x}我赶不上了，不坐了"]
            asks: 退票可能收取手续费
            confirm: 确认退票;确定
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进入个人中心, 看看我的账户]
    has:
      - page: 乘车人;常用旅客
        screen: contacts
        wants: [管理乘车人, 我能替谁买票]
        has:
          - form: 添加乘车人;新增旅客
            screen: form
            icon: add
            at: bar
            adds: 乘车人
            submit: 保存;提交
            has:
              - field: 姓名;旅客姓名
                values: [唐婉清, 罗子轩]
              - field: 手机号;联系电话
                values: [13409872215, 17751093366]
              - choice: 类型;旅客类型
                options: {成人: [], 儿童: [], 学生: []}
            wants: ["添加乘车人{姓名}，手机{手机号}", "要给{姓名}买票，先按{类型}登记"]
          - list: 乘车人
            columns: [姓名, 类型, 手机号]
            rows: [[许志强, 成人, 13566018824], [许小朵, 儿童, 13566018825], [邓美琴, 成人, 15873340216], [韩一鸣, 学生, 18229475503], [曹桂芳, 成人, 13047762190]]
            edit: {手机号: ["{x}的手机号改为{v}", "{x}换号了，是{v}"]}
            each:
              - action: 删除;移除
                wants: ["删除乘车人{x}", "以后不替{x}买票了"]
      - page: 设置;通用设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - page: 购票偏好;选座偏好
            screen: settings
            wants: [设置购票偏好, 记下我坐车的习惯]
            has:
              - choice: 座位;座位位置
                options: {靠窗: [我想看风景], 过道: [我要进出方便的位子], 不限: []}
                wants: ["座位优先{v}", "以后选座都按{v}"]
              - choice: 铺位;卧铺
                options: {下铺: [腿脚不好，爬不了梯子], 中铺: [], 上铺: []}
                wants: ["铺位优先{v}", "我想睡{v}"]
              - switch: 接受无座;无座可选
                enable: [接受无座票, 站着回去也行]
                disable: [不接受无座, 必须有地方坐]
              - switch: 静音车厢;优先静音车厢
                enable: [优先选静音车厢, 路上想安静睡一觉]
                disable: [不选静音车厢, 带着娃，难免会吵]
          - page: 通知设置;消息提醒
            screen: notifications
            wants: [打开通知设置, 管理发给我的消息]
            has:
              - switch: 起售提醒;开售提醒
                enable: [开启起售提醒, 一放票就喊我]
                disable: [关闭起售提醒, 放票不用喊我]
              - switch: 晚点通知;正晚点
                enable: [打开晚点通知, 车不准时要告诉我]
                disable: [关掉晚点通知, 车迟了不用说]
          - field: 发票邮箱;接收邮箱
            values: [xuzq@example.com, baoxiao@example.cn]
            wants: ["发票邮箱改为{v}", "报销凭证发到{v}"]
      - menu: overflow
        has:
          - form: 遗失物品;失物登记
            screen: help
            submit: 提交;登记
            has:
              - field: 物品;物品描述
                values: [黑色双肩包，内有电脑, 蓝色保温杯]
            wants: ["登记遗失物品：{物品}", "有东西落车上了，是{物品}"]
