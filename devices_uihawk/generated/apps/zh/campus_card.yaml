app: 青禾校园卡;校园e卡
screen: bank
has:
  - tab: 卡片;首页
    screen: bank
    icon: card
    wants: [回到卡片首页, 看我的校园卡]
    has:
      - fact: 卡余额;余额
        values: [¥46.30, ¥218.75]
        wants: [查校园卡余额, 看饭卡里还有多少钱]
        questions: [卡里还剩多少钱？]
      - action: 付款码;出示二维码
        icon: qr_code
        wants: [出示付款码, 没带卡，调出码让食堂扫]
      - form: 充值;卡片充值
        screen: transfer
        icon: wallet
        submit: 立即充值;确认
        has:
          - field: 金额;充值金额
            values: [50, 120, 300]
          - choice: 支付方式
            options: {银行卡: [], 助学金账户: []}
        wants: ["给校园卡充值{金额}元", "从{支付方式}往饭卡里转{金额}块"]
      - action: 挂失;卡片挂失
        icon: lock
        wants: [挂失校园卡, 卡丢了，别让人拿去刷]
        asks: 挂失后卡片将立即停用
        confirm: 确认挂失;确定
  - tab: 服务;校园生活
    screen: menu
    icon: grid
    wants: [打开校园服务, 看看能办哪些事]
    has:
      - form: 宿舍电费;购电
        screen: transfer
        icon: flash
        submit: 缴费;支付
        has:
          - choice: 楼栋
            options: {梅园1栋: [], 竹园4栋: [], 松园7栋: []}
          - field: 房间号
            values: [316, 508]
          - field: 金额
            values: [30, 80]
        wants: ["给{楼栋}{房间号}交{金额}元电费", "{楼栋}{房间号}快没电了，买{金额}块的"]
      - form: 补办新卡;申请补卡
        screen: form
        icon: id_card
        submit: 提交申请;提交
        has:
          - choice: 原因
            options: {遗失: [], 损坏: [], 消磁: []}
          - choice: 领卡点;领取地点
            options: {行政楼: [], 东区服务厅: [], 图书馆: []}
        wants: ["申请补卡，原因是{原因}", "卡{原因}了，重办一张，我去{领卡点}拿"]
      - page: 场馆预约;我的预约
        screen: booking
        icon: sports
        wants: [打开场馆预约, 看我订了哪些场地]
        has:
          - form: 新预约;预约场地
            screen: booking
            icon: add
            at: bar
            adds: 预约
            submit: 预约;确定
            has:
              - choice: 场地
                options: {网球场: [], 舞蹈房: [], 排球场: []}
              - field: 时间
                values: [周二18点, 周日10点]
              - field: 人数
                values: [3, 12]
            wants: ["预约{时间}的{场地}", "我们{人数}个人{时间}要用{场地}"]
          - list: 预约
            columns: [场地, 时间, 人数]
            rows: [[羽毛球馆, 周一19点, 4], [游泳馆, 周三16点, 1], [研讨室, 周四14点, 6], [琴房, 周五20点, 2], [篮球场, 周六9点, 10]]
            wants: ["查看{x}的预约", "{x}那场的详情给我看看"]
            search: ["搜索预约{v}", "我订过{v}吗"]
            edit: {时间: ["{x}的时间改为{v}", "我们{v}才能去{x}"], 人数: ["{x}人数改成{v}", "去{x}的变成{v}个人了"]}
            screen: details
            has:
              - switch: 每周重复;固定场次
                enable: ["{x}设为每周重复", "以后每个星期都订{x}"]
                disable: ["取消{x}的每周重复", "{x}只订这一回"]
              - action: 取消预约;退订
                wants: ["取消{x}的预约", "{x}去不了了，让给别人"]
                asks: 确定取消该预约？
                confirm: 确定;退订
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进入个人中心, 看我的账户信息]
    has:
      - action: 导出账单;下载流水
        icon: download
        wants: [导出校园卡账单, 我要一份刷卡记录的表格]
      - page: 设置;卡片设置
        screen: settings
        icon: settings
        wants: [打开卡片设置, 调整校园卡的选项]
        has:
          - switch: 余额不足提醒;低余额提醒
            enable: [开启余额不足提醒, 卡里快没钱时告诉我]
            disable: [关闭低余额提醒, 钱少了也不用通知我]
          - page: 支付安全;支付设置
            screen: privacy
            wants: [打开支付设置, 管一管刷卡的限制]
            has:
              - field: 单日限额;每日消费上限
                values: [60, 150]
                wants: ["单日限额设为{v}", "一天最多让我花{v}元"]
              - switch: 小额免密;免密支付
                enable: [开启小额免密, 几块钱的东西别让我输密码]
                disable: [关闭免密支付, 每一笔都要验密码]
