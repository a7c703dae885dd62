app: 青轮单车;小轮出行
screen: ride
has:
  - tab: 骑行;用车
    screen: maps
    icon: home
    wants: [去用车, 找辆车骑]
    has:
      - action: 扫码开锁;扫码用车
        icon: scan
        at: floating
        wants: [扫码开锁, 我要骑面前这辆]
      - form: 输入编号;手动开锁
        screen: form
        submit: 开锁;确认
        says: 开锁成功
        has:
          - field: 编号;车辆编号
            values: [86201473, 50937718]
        wants: ["用编号{编号}开锁", "码扫不出，我要骑{编号}"]
      - choice: 车型;车辆类型
        options: {单车: [我想自己蹬], 助力车: [要带电的，省点劲]}
        wants: ["只看{v}", "附近哪有{v}"]
      - form: 故障上报;报修
        screen: help
        icon: tools
        submit: 提交;上报
        says: 感谢反馈
        has:
          - field: 车号;车身编号
            values: [73014462, 61880925]
          - choice: 部位;故障部位
            options: {刹车: [], 链条: [], 车座: [], 轮胎: []}
          - field: 说明;问题描述
            values: [骑起来一直响, 下坡停不住，很危险]
        wants: ["报修{车号}的{部位}", "{车号}的{部位}坏了，{说明}"]
  - tab: 卡券;骑行卡
    screen: subscription
    icon: ticket
    wants: [看看骑行卡, 天天骑怎么才划算]
    has:
      - list: 套餐
        columns: [名称, 价格]
        rows: [[七天畅骑卡, ¥6.90], [月卡, ¥16.80], [季卡, ¥45.00], [十次卡, ¥9.90], [年卡, ¥158.00]]
        each:
          - action: 购买;开通
            wants: ["买一张{x}", "给我来个{x}"]
            asks: 确认购买该套餐？
            confirm: 支付;确认
      - switch: 自动续费;到期续费
        enable: [开启自动续费, 卡到期了接着买]
        disable: [关闭自动续费, 到期别再扣我钱]
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开个人页, 看看我的账号]
    has:
      - fact: 减碳量;累计减碳
        values: [12.6千克, 48.3千克]
        wants: [查减碳量, 看我为环保做了多少]
        questions: [我累计减碳多少？]
      - page: 骑行记录;我的行程
        screen: history
        wants: [查骑行记录, 我都骑去过哪]
        has:
          - list: 行程
            columns: [还车点, 时长, 费用]
            rows: [[大学城站, 14分钟, ¥1.50], [人民路口, 32分钟, ¥3.00], [文化宫, 8分钟, ¥1.50], [河西菜场, 95分钟, ¥9.50], [东湖绿道, 47分钟, ¥4.50]]
            wants: ["看到{x}的行程", "骑到{x}那次的情况"]
            screen: details
            has:
              - action: 费用申诉;计费有误
                wants: ["申诉{x}那单的费用", "到{x}那次钱扣多了"]
                says: 申诉已提交
              - action: 分享轨迹;分享
                icon: share
                wants: ["分享到{x}的轨迹", "晒晒我骑到{x}的路线"]
      - page: 设置;更多
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 用车设置;骑行设置
            screen: settings
            wants: [打开用车设置, 改改开锁还车的方式]
            has:
              - switch: 蓝牙开锁;蓝牙辅助
                enable: [开启蓝牙开锁, 信号差也要能开车]
                disable: [关闭蓝牙开锁, 只靠网络开车就行]
              - switch: 自动补光;夜间手电
                enable: [打开自动补光, 天黑扫不清码]
                disable: [关掉自动补光, 扫码别亮灯]
              - choice: 开锁音效;提示音
                options: {默认: [], 童声: [换成小孩的声音], 静音: [开车时别响]}
                wants: ["开锁音效用{v}", "提示音换成{v}"]
          - page: 提醒;通知设置
            screen: notifications
            wants: [管理提醒, 看看会通知我哪些事]
            has:
              - switch: 超区提醒;出界提醒
                enable: [开启超区提醒, 骑出范围要告诉我]
                disable: [关闭超区提醒, 范围我熟，不用说]
              - switch: 未还车提醒;忘锁提醒
                enable: [打开未还车提醒, 我老忘了锁]
                disable: [关掉未还车提醒, 别催我锁车]
          - page: 账号;账号管理
            screen: edit_profile
            wants: [管理账号, 改一下个人资料]
            has:
              - field: 手机号;绑定手机
                values: [15208836471, 13377429058]
                wants: ["手机号换成{v}", "我现在用{v}这个号"]
              - field: 体重;体重（千克）
                values: [58.5, 72.3]
                wants: ["体重填{v}", "按{v}公斤算我的消耗"]
              - action: 注销;注销账号
                wants: [注销账号, 以后不骑了，资料全删]
                asks: 注销后骑行卡将失效
                confirm: 注销;确定
          - action: 检查更新;版本更新
            wants: [检查更新, 看看有没有新版]
            says: 已是最新版本
