app: 稳禾基金;禾盈理财
screen: invest
has:
  - tab: 自选;关注
    screen: invest
    icon: star
    wants: [打开自选, 我盯的那几只涨了没]
    has:
      - choice: 排序;排列
        options: {日涨幅: [今天涨得猛的放前面], 净值: [], 添加时间: [刚加的放最上面]}
        wants: ["按{v}排序", "照{v}排一排"]
      - list: 基金
        columns: [名称, 净值, 涨幅]
        rows: [[远川消费精选, 1.8426, +0.82%], [安澜纯债, 1.0973, +0.03%], [启明科技成长, 2.3158, -1.46%], [恒岳红利低波, 1.2740, +0.37%], [青松医疗, 0.8812, -0.59%]]
        wants: ["查看{x}", "{x}最近走势如何"]
        search: ["搜基金{v}", "帮我找{v}"]
        screen: invest
        has:
          - form: 买入;申购
            screen: checkout
            submit: 确认买入;确定
            says: 申请已受理
            has:
              - field: 金额;买入金额
                values: [500, 2000, 1688.88]
              - choice: 付款方式;资金来源
                options: {银行卡: [], 活期余额: []}
            wants: ["买入{x}{金额}元", "从{付款方式}拿{金额}投到{x}"]
          - fact: 基金经理;管理人
            values: [顾明远, 叶书宁]
            wants: ["查{x}的基金经理", "{x}是谁在管"]
            questions: ["{x}的经理是谁？"]
          - switch: 涨跌提醒;异动提醒
            enable: ["给{x}开涨跌提醒", "{x}波动大了告诉我"]
            disable: ["关掉{x}的涨跌提醒", "{x}再跌也别吓我"]
          - menu: overflow
            has:
              - action: 删自选;移出自选
                wants: ["把{x}移出自选", "不想再盯{x}了"]
  - tab: 持有;资产
    screen: invest
    icon: wallet
    wants: [看我的持仓, 投的钱现在怎样了]
    has:
      - fact: 累计收益;总收益
        values: [+3218.47, -562.90]
        wants: [查累计收益, 到底赚了还是亏了]
        questions: [累计收益是多少？]
      - choice: 分红方式;分红设置
        options: {现金分红: [分的钱直接给我], 红利再投: [分的钱接着买]}
        wants: ["分红方式改为{v}", "以后都按{v}"]
      - page: 定投;我的定投
        screen: records
        wants: [管理定投, 看看按期扣钱的计划]
        has:
          - list: 定投计划
            columns: [名称, 金额, 周期]
            rows: [[养老储备, 800, 每月], [教育金, 500, 每月], [奶茶钱, 20, 每日], [买房首付, 1500, 每月], [旅行基金, 150, 每周]]
            wants: ["查看{x}计划", "{x}攒得怎样了"]
            edit: {金额: ["{x}金额改为{v}", "{x}每期扣{v}元"]}
            screen: details
            has:
              - action: 暂停;暂停扣款
                wants: ["暂停{x}", "手头紧，{x}先缓缓"]
              - action: 终止;结束计划
                wants: ["终止{x}", "{x}彻底不投了"]
                asks: 终止后不可恢复
                confirm: 终止;确定
  - tab: 我的;账户
    screen: profile
    icon: profile
    wants: [进入我的账户, 看看个人资料]
    has:
      - form: 风险测评;重新测评
        screen: form
        submit: 提交;完成测评
        has:
          - choice: 经验;投资年限
            options: {不足一年: [], 一至五年: [], 五年以上: []}
          - choice: 目标;投资目标
            options: {保值: [], 稳健增值: [], 高收益: []}
        wants: ["做风险测评，经验{经验}，目标{目标}", "我买了{经验}，图的是{目标}，重新评估下"]
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 行情显示;显示设置
            screen: display
            wants: [设置行情显示, 改改盘面的样子]
            has:
              - choice: 涨跌颜色;配色
                options: {红涨绿跌: [用A股的配色], 绿涨红跌: [用美股的配色]}
                wants: ["改成{v}", "我习惯{v}"]
              - switch: 业绩基准;对比基准
                enable: [显示业绩基准, 想看有没有跑赢大盘]
                disable: [隐藏业绩基准, 图上留一条线就够]
              - switch: 买卖点;交易标记
                enable: [显示买卖点, 在图上标出我何时出手]
                disable: [隐藏买卖点, 图上别标我的操作]
          - page: 消息订阅;通知
            screen: notifications
            wants: [管理消息订阅, 挑挑要收哪些推送]
            has:
              - switch: 净值更新;每日净值
                enable: [订阅净值更新, 晚上出结果就告诉我]
                disable: [退订净值更新, 不想天天知道盈亏]
              - switch: 经理变更;人事公告
                enable: [开启经理变更通知, 换人管了要告诉我]
                disable: [关闭经理变更通知, 换谁管我不在意]
              - field: 对账单邮箱;账单邮箱
                values: [gu@example.com, licai@example.cn]
                wants: ["对账单邮箱改为{v}", "每月明细寄到{v}"]
          - switch: 手势密码;手势锁
            enable: [开启手势密码, 进来前得先画图案]
            disable: [关闭手势密码, 不想每次画图案]
          - action: 安全退出;退出登录
            wants: [安全退出, 把我的号下了]
          - action: 清除缓存;清理缓存
            wants: [清除缓存, 给手机腾点地方]
