app: 泊易行;停哪儿
screen: ride
has:
  - tab: 缴费;停车缴费
    screen: checkout
    icon: parking
    wants: [打开停车缴费页, 去看要交的停车费]
    has:
      - fact: 停车时长;已停
        values: [2小时18分, 47分钟]
        wants: [查看停车时长, 看车停了多久]
        questions: [这次停了多长时间？]
      - action: 立即缴费;支付停车费
        wants: [缴纳本次停车费, 要出场了，把钱付掉]
        asks: 本次应付12元，确认支付？
        confirm: 支付;确认支付
        says: 请在15分钟内离场
      - form: 办理月卡;包月停车
        screen: subscription
        submit: 确认办理;去支付
        has:
          - field: 车场;停车场
            values: [望湖大厦地库, 锦里小区, 东站P2]
          - choice: 时长;购买时长
            options: {1个月: [], 3个月: [], 12个月: []}
        wants: ["办理{车场}的月卡", "在{车场}包{时长}的车位"]
  - tab: 车辆;我的爱车
    screen: records
    icon: car
    wants: [查看绑定的车辆, 看我名下有哪些车]
    has:
      - list: 车辆
        columns: [车牌号, 备注, 颜色]
        rows: [[浙A3K72M, 上班代步, 白色], [浙AD50916, 家里电车, 灰色], [苏E81T4Q, 爸爸的车, 黑色], [沪C6R205, 公司商务, 银色], [皖B92H7L, 老家皮卡, 蓝色]]
        wants: ["查看车辆{x}", "打开{x}的详情"]
        search: ["搜车牌{v}", "看看绑没绑过{v}"]
        edit: {车牌号: ["把车牌{x}改为{v}", "{x}换牌了，现在是{v}"], 备注: ["{x}的备注改成{v}", "把{x}标注为{v}"], 颜色: ["{x}颜色改为{v}", "{x}重新喷成{v}了"]}
        screen: details
        has:
          - switch: 无感支付;离场自动扣费
            detail: 出场自动抬杆扣款
            enable: ["为{x}开通无感支付", "{x}出场时直接扣钱，不用扫码"]
            disable: ["关闭{x}的无感支付", "{x}的停车费别再自动扣"]
          - switch: 锁车防盗;电子锁车
            enable: ["给{x}开启锁车防盗", "把{x}锁在场内，别让人开走"]
            disable: ["解除{x}的电子锁车", "给{x}解锁，我要开走了"]
          - action: 删除车辆;解绑
            wants: ["解绑车辆{x}", "{x}卖掉了，从账号里删了"]
            asks: 解绑后不再收到该车的账单
            confirm: 确定;解绑
      - form: 添加车辆;绑定车牌
        icon: add
        adds: 车辆
        submit: 绑定;确定
        has:
          - field: 车牌号;车牌
            values: [浙F27N8C, 苏BD63048]
          - field: 备注;车辆备注
            values: [新买的车, 妹妹的车]
        wants: ["绑定车牌{车牌号}", "加一辆{车牌号}，备注{备注}"]
  - tab: 我的;账户
    screen: profile
    icon: profile
    wants: [进入我的页面, 看我的账户]
    has:
      - form: 开发票;电子发票
        icon: receipt
        submit: 申请开票;提交
        has:
          - field: 抬头;发票抬头
            values: [杭州远岫科技有限公司, 沈立群]
          - field: 邮箱;接收邮箱
            values: [caiwu@example.com, shen@example.org]
        wants: ["开一张抬头为{抬头}的发票", "停车费要报销，抬头{抬头}，发到{邮箱}"]
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开系统设置, 改应用的选项]
        has:
          - page: 支付设置;扣款设置
            screen: settings
            wants: [进入支付设置, 调整停车费怎么扣]
            has:
              - field: 免密限额;单笔免密上限
                values: [30, 80, 150]
                wants: ["免密限额设为{v}", "{v}元以内不用输密码"]
              - choice: 优先扣款方式;首选支付
                options: {余额: [先用账户里剩的钱付], 储蓄卡: [], 信用卡: [停车费先刷信用卡]}
                wants: ["优先扣款方式选{v}", "先从{v}里扣"]
          - page: 消息通知;通知
            screen: notifications
            wants: [打开消息通知设置, 管理会收到哪些推送]
            has:
              - switch: 进出场通知;出入场提醒
                enable: [开启进出场通知, 车一进出车场就告诉我]
                disable: [关闭进出场通知, 车进车出不用告诉我]
              - switch: 免费时长提醒;计费前提醒
                enable: [打开免费时长提醒, 快开始收钱时提醒我]
                disable: [关掉免费时长提醒, 免费时间快到了也不用提示]
      - form: 账单申诉;费用有疑问
        submit: 提交申诉;提交
        has:
          - choice: 原因;申诉原因
            options: {重复扣费: [], 时长有误: [], 车牌识别错误: []}
          - field: 账单号;订单编号
            values: [TC604218, TC771935]
        wants: ["申诉账单{账单号}，原因是{原因}", "{账单号}这笔{原因}，我要申诉"]
