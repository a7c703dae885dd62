app: 招手出行;即刻叫车
screen: ride
has:
  - form: 立即叫车;现在出发
    screen: ride
    icon: car
    submit: 呼叫;确认呼叫
    says: 正在为您找车
    has:
      - field: 终点;你要去哪儿
        values: [市图书馆东门, 火车南站, 滨江体育馆]
      - choice: 车型;服务类型
        options: {快车: [], 专车: [], 出租车: []}
    wants: ["叫辆{车型}去{终点}", "我现在要去{终点}"]
  - form: 预约;预约用车
    screen: booking
    icon: clock
    submit: 确认预约;预约
    says: 预约成功
    has:
      - field: 时间;用车时间
        values: ["明天06:30", "1月9日14:15"]
      - field: 终点;目的地
        values: [机场T2航站楼, 省人民医院]
    wants: ["预约{时间}去{终点}的车", "{时间}来接我去{终点}"]
  - menu: drawer
    has:
      - page: 我的行程;订单
        screen: orders
        icon: history
        wants: [查看我的行程, 最近打过哪些车]
        has:
          - list: 行程
            columns: [终点, 日期, 车费]
            rows: [[软件园三期, 12月28日, ¥32.60], [万和广场, 12月26日, ¥18.40], [实验小学, 12月21日, ¥12.00], [会展中心, 12月15日, ¥47.85], [北湖公园, 12月9日, ¥25.30]]
            wants: ["看去{x}的行程", "到{x}那趟怎么收的费"]
            screen: details
            has:
              - action: 开发票;申请发票
                wants: ["去{x}那单开发票", "到{x}的车费要报销"]
                says: 已提交开票
              - action: 联系司机;致电司机
                icon: phone
                wants: ["联系去{x}那单的司机", "去{x}时伞落车上了，问问师傅"]
              - choice: 评价;服务评价
                options: {满意: [], 一般: [], 不满意: []}
                wants: ["去{x}那单评{v}", "到{x}那趟我觉得{v}"]
              - menu: overflow
                has:
                  - action: 屏蔽司机;拉黑
                    wants: ["屏蔽去{x}那单的司机", "再也不坐送我去{x}那人的车"]
                    asks: 屏蔽后不再为您派该司机
                    confirm: 屏蔽;确定
                  - action: 删除;删除订单
                    wants: ["删除去{x}的行程", "别留下我去过{x}的痕迹"]
      - page: 钱包;我的钱包
        screen: bank
        icon: wallet
        wants: [打开钱包, 看看我的车费账户]
        has:
          - fact: 余额;账户余额
            values: [46.20, 183.75]
            wants: [查余额, 充的钱还剩多少]
            questions: [余额是多少？]
          - switch: 免密支付;自动付车费
            enable: [开通免密支付, 下车直接扣钱就好]
            disable: [关闭免密支付, 每趟我核对了再给钱]
      - page: 安全中心;安全
        screen: privacy
        icon: shield
        wants: [进安全中心, 一个人坐夜车有点怕]
        has:
          - field: 紧急联系人;紧急电话
            values: [13920458817, 18611307742]
            wants: ["紧急联系人设为{v}", "出了事就打{v}"]
          - switch: 行程录音;录音保护
            enable: [开启行程录音, 车里说的话留个证据]
            disable: [关闭行程录音, 不想被录下聊天]
          - choice: 自动分享;行程分享
            options: {全天: [每趟都让家人知道], 仅夜间: [晚上坐车才告诉家人], 关闭: []}
            wants: ["自动分享设为{v}", "行程分享选{v}"]
      - page: 设置;通用
        screen: settings
        icon: settings
        wants: [打开设置, 改改软件选项]
        has:
          - page: 常用地址;地址管理
            screen: address
            wants: [管理常用地址, 看看存了哪些老去的地方]
            has:
              - field: 家;家庭住址
                values: [翠竹苑南门, 锦绣华庭5号楼]
                wants: ["家的地址改成{v}", "我搬到{v}了"]
              - field: 公司;工作地点
                values: [金融港A座, 云谷产业园]
                wants: ["公司设为{v}", "我现在在{v}上班"]
          - page: 乘车偏好;偏好
            screen: settings
            wants: [设置乘车偏好, 让师傅知道我的习惯]
            has:
              - switch: 安静乘车;请勿交谈
                enable: [开启安静乘车, 路上不想聊天]
                disable: [关闭安静乘车, 师傅可以跟我唠嗑]
              - switch: 优先油车;燃油车优先
                enable: [优先派油车, 我坐电车会晕]
                disable: [取消优先油车, 电车也能坐]
              - choice: 路线;默认路线
                options: {时间最短: [我赶时间], 少收费: [不想交过路费], 距离最短: [别绕远]}
                wants: ["路线选{v}", "以后按{v}来走"]
              - field: 捎话;给司机留言
                values: [有大件行李，请开后备箱, 有老人同行，请开慢点]
                wants: ["捎话写{v}", "跟师傅说{v}"]
          - section: 地图;地图显示
            has:
              - switch: 实时路况;路况
                enable: [显示实时路况, 我想看哪里堵]
                disable: [关闭路况, 地图上红红绿绿的太乱]
              - switch: 推荐上车点;智能上车点
                enable: [打开推荐上车点, 告诉我在哪等车方便]
                disable: [关掉推荐上车点, 别挪我选的位置]
          - action: 退出登录;退出
            wants: [退出登录, 把我的号下了]
