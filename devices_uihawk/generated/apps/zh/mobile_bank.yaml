app: 澜江银行;澜江掌上银行
screen: bank
has:
  - tab: 首页;账户
    screen: bank
    icon: bank
    wants: [回银行首页, 看看账户概况]
    has:
      - form: 登录;立即登录
        screen: sign_in
        at: bar
        icon: login
        submit: 登录;安全登录
        says: 登录成功
        has:
          - field: 手机号;登录名
            values: [13952018846, 18607314429]
          - field: 密码;登录密码
            values: [Lj2024qiu, Hai88tang]
        wants: ["用{手机号}登录，密码{密码}", "进我的账户，号码{手机号}，口令{密码}"]
      - list: 银行卡
        columns: [别名, 尾号, 余额]
        rows: [[工资卡, 6021, 18320.45], [房贷卡, 3378, 5600.00], [家用卡, 9154, 2478.12], [旅行卡, 4406, 930.80], [养老金卡, 7723, 12000.00]]
        wants: ["查看{x}", "{x}现在什么情况"]
        edit: {别名: ["把{x}改名为{v}", "{x}以后叫{v}"]}
        screen: bank
        has:
          - page: 安全锁;交易开关
            screen: privacy
            wants: ["查看{x}的安全锁", "我想限制{x}的用途"]
            has:
              - switch: 境外锁;境外交易锁
                enable: ["给{x}开境外锁", "不许{x}在国外被刷"]
                disable: ["解除{x}的境外锁", "我要带{x}出国消费"]
              - switch: 线上锁;网上支付锁
                enable: ["给{x}加线上锁", "禁止拿{x}网购"]
                disable: ["关闭{x}的线上锁", "我要用{x}网购"]
          - action: 挂失;临时挂失
            wants: ["挂失{x}", "{x}找不到了，快停掉"]
            asks: 挂失后该卡暂停使用
            confirm: 确认挂失;确定
  - tab: 财富;理财
    screen: invest
    icon: chart
    wants: [看看理财, 闲钱想找个去处]
    has:
      - fact: 昨日收益;最新收益
        values: [12.38, 3.07]
        wants: [查昨日收益, 看看昨天赚了多少]
        questions: [昨天的收益是多少？]
      - form: 定期存款;整存整取
        screen: form
        submit: 存入;确认存入
        says: 存入成功
        has:
          - field: 金额;存入金额
            values: [5000, 20000, 8888.88]
          - choice: 存期;期限
            options: {三个月: [], 一年: [], 三年: []}
        wants: ["存{金额}元{存期}定期", "有{金额}块{存期}内用不着，放着吃利息"]
  - tab: 我的;我的银行
    screen: profile
    icon: profile
    wants: [进个人中心, 看看我的客户资料]
    has:
      - page: 收款人;常用收款人
        screen: contacts
        wants: [管理收款人, 我平时都给谁打钱]
        has:
          - list: 收款人
            columns: [姓名, 尾号]
            rows: [[周丽华, 2051], [陈立新, 8836], [孙雨桐, 1479], [马文涛, 6602], [郭秀兰, 3915]]
            search: ["查找收款人{v}", "存过{v}的卡号吗"]
            each:
              - action: 删除;移除
                wants: ["删除收款人{x}", "以后不给{x}打钱了"]
                asks: 删除该收款人？
                confirm: 删除;确定
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整手机银行的选项]
        has:
          - section: 安全;登录与安全
            has:
              - switch: 面容登录;刷脸登录
                enable: [开启面容登录, 看一眼手机就能进账户]
                disable: [关闭面容登录, 我不放心人脸识别]
              - choice: 超时退出;自动登出
                options: {1分钟: [一放下手机就尽快退出], 5分钟: [], 15分钟: [别老让我重新登录]}
                wants: ["超时时间设为{v}", "{v}不操作就下线"]
              - field: 转账限额;日累计限额
                values: [5000, 50000, 200000]
                wants: ["转账限额调到{v}", "每天最多汇出{v}元"]
          - page: 动账提醒;交易通知
            screen: notifications
            wants: [设置动账提醒, 管一管钱进出时的消息]
            has:
              - switch: 短信通知;短信提醒
                detail: 每月2元
                enable: [开通短信通知, 没网时也要知道钱动了]
                disable: [取消短信通知, 不想每月再交那两块钱]
              - field: 起点金额;提醒起点
                values: [0.01, 100, 500]
                wants: ["提醒起点改为{v}", "不到{v}元就别通知我"]
          - choice: 版本切换;界面模式
            options: {标准版: [恢复普通界面], 长辈版: [老人看不清，弄简单点], 英文版: [给不懂中文的人用]}
            wants: ["切换到{v}", "我要用{v}"]
          - field: 预留信息;防伪信息
            values: [平安喜乐每一天, 门前有棵桂花树]
            wants: ["预留信息改成{v}", "用{v}这句话作防伪暗号"]
      - page: 客服;帮助中心
        screen: help
        wants: [找客服, 遇到问题想问人]
        has:
          - fact: 服务热线;客服电话
            values: [400-820-6613, 400-166-0928]
            wants: [查服务热线, 有事该打哪个号]
            questions: [客服电话是多少？]
          - action: 转人工;人工客服
            wants: [转人工客服, 我要跟真人说]
            says: 正在为您接入
