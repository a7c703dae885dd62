app: 云雀机票;飞得省
screen: travel
has:
  - tab: 订票;机票
    screen: booking
    icon: airplane
    wants: [回到订票页, 我想买飞机票]
    has:
      - form: 查询航班;搜机票
        screen: search
        submit: 查询;搜索
        has:
          - field: 出发地;出发城市
            values: [成都, 青岛, 长沙]
          - field: 目的地;到达城市
            values: [厦门, 昆明, 哈尔滨]
          - choice: 舱位;舱等
            options: {经济舱: [], 公务舱: [], 头等舱: []}
        wants: ["查询{出发地}到{目的地}的航班", "看看从{出发地}飞{目的地}的{舱位}"]
      - switch: 仅看直飞;直飞
        enable: [只看直飞航班, 我不想中途转机]
        disable: [取消仅看直飞, 要中转的也可以]
  - tab: 行程;我的航班
    screen: travel
    icon: luggage
    wants: [查看行程, 看我接下来要坐的飞机]
    has:
      - fact: 登机口;登机口号
        values: [C27, B08]
        wants: [查看登机口, 看该去哪个口上飞机]
        questions: [在几号口登机？]
      - form: 在线值机;值机选座
        submit: 确认值机;办理
        has:
          - field: 座位;座位号
            values: [32A, 17F, 45C]
        wants: ["办理值机，座位选{座位}", "这趟我想坐{座位}"]
      - form: 加购行李;行李额
        submit: 购买;去支付
        has:
          - choice: 重量;托运重量
            options: {10公斤: [], 20公斤: [], 30公斤: []}
        wants: ["加购{重量}行李额", "箱子超重了，再买{重量}"]
  - tab: 我的;账户
    screen: profile
    icon: profile
    wants: [打开我的, 进入个人账户]
    has:
      - page: 常用乘机人;常用旅客
        screen: people
        icon: people
        wants: [查看常用乘机人, 看存了哪些人的订票信息]
        has:
          - form: 新增乘机人;添加旅客
            icon: add_person
            adds: 乘机人
            submit: 保存;完成
            has:
              - field: 姓名;证件姓名
                values: [邵雨桐, 孟启航]
              - field: 护照号;护照号码
                values: [EK4027718, EH9935062]
              - field: 手机;联系手机
                values: [13600002948, 18900006175]
            wants: ["新增乘机人{姓名}", "以后要帮{姓名}订票，护照{护照号}，手机{手机}"]
          - list: 乘机人
            columns: [姓名, 护照号, 手机]
            rows: [[罗景行, EA1820453, 13800001526], [温若云, EB7741290, 15900008843], [罗小帆, EJ3056817, 13300004709], [祁建华, EC6619024, 18700005531], [傅晓棠, EG2483976, 15000009268]]
            wants: ["查看乘机人{x}", "调出{x}的证件信息"]
            search: ["搜索乘机人{v}", "旅客里有没有{v}"]
            edit: {姓名: ["把{x}的姓名改为{v}", "{x}改名叫{v}了"], 护照号: ["{x}的护照号改成{v}", "{x}换了新护照{v}"], 手机: ["{x}的手机改为{v}", "以后用{v}联系{x}"]}
            screen: profile
            has:
              - switch: 默认乘机人;设为默认
                enable: ["把{x}设为默认乘机人", "订票时自动选上{x}"]
                disable: ["取消{x}的默认", "订票时别自动勾{x}"]
              - action: 删除;删除旅客
                wants: ["删除乘机人{x}", "以后不帮{x}订票了，资料清掉"]
                asks: 确定删除这位乘机人？
                confirm: 删除;确定
      - page: 设置;应用设置
        screen: settings
        icon: settings
        wants: [进入设置, 改应用的选项]
        has:
          - page: 乘机偏好;飞行偏好
            screen: settings
            wants: [打开乘机偏好, 设定我坐飞机的习惯]
            has:
              - choice: 座位偏好;偏好位置
                options: {靠窗: [以后都给我能看窗外的座], 靠过道: [我喜欢挨着走道坐], 无要求: []}
                wants: ["座位偏好设为{v}", "以后默认选座按{v}来"]
              - choice: 餐食;机上餐食
                options: {标准餐: [], 素食餐: [飞机上我不吃肉], 低糖餐: [飞机餐要少糖的]}
                wants: ["餐食改为{v}", "机上给我准备{v}"]
          - switch: 显示含税价;票价含税
            enable: [显示含税价, 票价把机建燃油算进去]
            disable: [不显示含税价, 只看不带税费的票价]
      - form: 低价提醒;订阅降价
        icon: notifications
        submit: 订阅;开启提醒
        has:
          - field: 航线;关注航线
            values: [西安至三亚, 南京至大连]
          - field: 期望价;目标价格
            values: [480, 760]
        wants: ["订阅{航线}的低价提醒，期望价{期望价}", "{航线}降到{期望价}元就告诉我"]
      - fact: 可用里程;里程余额
        values: [12860, 3420]
        wants: [查可用里程, 看坐飞机攒了多少里程]
        questions: [我有多少里程？]
