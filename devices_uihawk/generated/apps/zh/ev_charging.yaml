app: 满格充电;电小驿
screen: maps
has:
  - tab: 找桩;附近电站
    screen: maps
    icon: map
    wants: [打开找桩页, 看附近哪里能充电]
    has:
      - action: 扫码充电;扫一扫
        icon: scan
        at: bar
        wants: [开始扫码充电, 扫一下桩上的二维码]
      - choice: 充电类型;桩型
        options: {快充: [只看充得快的桩], 慢充: [找慢慢充一夜的桩], 不限: [快桩慢桩都显示]}
        wants: ["充电类型筛选为{v}", "桩型选{v}"]
      - switch: 只看空闲;有空位
        enable: [只看空闲电站, 把要排队的站滤掉]
        disable: [取消只看空闲, 占满的站也显示出来]
      - form: 故障上报;报修
        icon: warning
        submit: 提交;上报
        has:
          - field: 桩编号;终端号
            values: [DC20417, AC08833]
          - choice: 问题;故障类型
            options: {无法启动: [], 枪头损坏: [], 屏幕不亮: []}
        wants: ["上报{桩编号}的故障：{问题}", "{桩编号}这根桩{问题}，报个修"]
  - tab: 家充;我的私桩
    screen: devices
    icon: flash
    wants: [进入家充页, 管理自己装的充电桩]
    has:
      - form: 添加私桩;绑定充电桩
        icon: add
        at: bar
        adds: 私桩
        submit: 绑定;完成
        has:
          - field: 名称;桩名称
            values: [新房车库桩, 民宿门口桩]
          - field: 车位;车位号
            values: [B3-061, A-17]
          - field: 共享电价;每度价格
            values: [0.75, 1.15]
        wants: ["添加私桩{名称}", "{车位}车位新装了桩，起名{名称}", "绑定{名称}，共享电价{共享电价}"]
      - list: 私桩
        columns: [名称, 车位, 共享电价]
        rows: [[小区地库桩, B2-118, 0.80], [老家院子桩, 院内1号, 0.65], [店铺后门桩, C-09, 1.20], [父母家桩, B1-042, 0.90], [厂区东侧桩, E-23, 1.05]]
        wants: ["查看私桩{x}", "看看{x}的状态"]
        search: ["搜索私桩{v}", "在我的桩里找{v}"]
        edit: {名称: ["把{x}改名为{v}", "{x}以后叫{v}"], 车位: ["{x}的车位改成{v}", "{x}挪到{v}了"], 共享电价: ["{x}共享电价设为{v}", "别人用{x}每度收{v}元"]}
        screen: devices
        has:
          - switch: 即插即充;插枪自动充电
            enable: ["开启{x}的即插即充", "{x}一插枪就开始充"]
            disable: ["关闭{x}的即插即充", "{x}插上枪先别自己启动"]
          - switch: 对外共享;开放共享
            enable: ["把{x}对外共享", "让邻居也能用{x}"]
            disable: ["停止共享{x}", "{x}只留给自己用"]
          - action: 删除设备;解除绑定
            wants: ["删除私桩{x}", "{x}拆掉了，解绑吧"]
            asks: 解绑后将无法远程控制
            confirm: 确定;继续
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开我的, 去个人页面]
    has:
      - fact: 本月充电量;本月电量
        values: [186.4度, 72.9度]
        wants: [查本月充电量, 看这个月充了多少电]
        questions: [这个月充了多少度？]
      - form: 充值;余额充值
        screen: transfer
        icon: wallet
        submit: 立即充值;确认
        has:
          - field: 金额;充值金额
            values: [100, 260]
        wants: ["充值{金额}元", "往账户里存{金额}块"]
      - page: 设置;更多设置
        screen: settings
        icon: settings
        wants: [进入设置, 调整应用偏好]
        has:
          - page: 充电偏好;充电设置
            screen: settings
            wants: [打开充电偏好, 调整充电的规则]
            has:
              - choice: 充电上限;停充电量
                options: {80%: [充到八成就停], 90%: [充到九成就停], 100%: [每次都充满]}
                wants: ["充电上限设为{v}", "电量到{v}就断电"]
              - switch: 谷电优先;低谷时段充电
                enable: [开启谷电优先, 等电价便宜的时段再充]
                disable: [关闭谷电优先, 不用等低价时段]
          - switch: 挪车提醒;充满提醒
            enable: [打开挪车提醒, 充完电叫我去把车开走]
            disable: [关闭挪车提醒, 充完了不用通知我]
      - page: 爱车信息;车辆认证
        screen: details
        icon: car
        wants: [查看爱车信息, 看我登记的那辆电车]
        has:
          - field: 车牌;车牌号码
            values: [粤BD27461, 川AF90385]
            wants: ["车牌改为{v}", "我现在开的是{v}"]
          - field: 电池容量;电池度数
            values: [52.8, 75]
            wants: ["电池容量填{v}", "我的车充满是{v}度电"]
          - switch: 减免停车费;充电免停
            enable: [开启减免停车费, 充电时用车牌抵掉停车钱]
            disable: [关闭减免停车费, 不用拿车牌抵停车钱]
