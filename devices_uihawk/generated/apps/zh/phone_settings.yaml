app: 设置;系统设置
screen: settings
has:
  - section: 网络与连接;连接
    has:
      - switch: 飞行模式
        enable: [开飞行模式, 要起飞了，断掉信号]
        disable: [关飞行模式, 落地了，恢复信号]
      - page: WLAN;无线局域网
        screen: network
        icon: wifi
        wants: [打开WLAN设置, 附近有什么网能连]
        has:
          - list: 网络
            columns: [名称, 状态]
            rows: [[家里5G, 已连接], [书房, 已保存], [公司访客, 已保存], [街角咖啡, 开放], [图书馆, 需登录]]
            wants: ["看{x}的网络详情", "{x}连上了吗"]
            has:
              - switch: 自动连接;自动加入
                enable: ["自动连接{x}", "一搜到{x}就用它上网"]
                disable: ["不自动连接{x}", "别自己跳到{x}上"]
              - action: 删除网络;忽略此网络
                wants: ["删除网络{x}", "忘掉{x}"]
      - page: 个人热点;便携式热点
        screen: network
        wants: [设置热点, 想把流量分给电脑]
        has:
          - field: 热点名称;名称
            values: [老高的手机, Lin-5G]
            wants: ["热点名改为{v}", "别人搜到的网要叫{v}"]
          - choice: 单次流量限制;流量上限
            options: {不限制: [随便他们用多少], 500MB: [], 1GB: []}
            wants: ["热点限额设为{v}", "分给别人的量定成{v}"]
      - switch: 蓝牙
        enable: [打开蓝牙, 我要连无线耳机]
        disable: [关闭蓝牙, 无线耳机不用了，功能关掉]
  - page: 显示与亮度;显示
    screen: display
    icon: sun
    wants: [打开显示设置, 调一下屏幕]
    has:
      - switch: 护眼模式;护眼
        enable: [开护眼模式, 少点蓝光]
        disable: [关护眼模式, 屏幕发黄不好看]
      - switch: 自动亮度;自动调节
        enable: [开自动亮度, 明暗跟着环境变]
        disable: [关自动亮度, 别忽明忽暗的]
      - choice: 自动锁屏;休眠
        options: {30秒: [], 2分钟: [], 10分钟: [屏幕尽量晚点黑]}
        wants: ["锁屏时间设为{v}", "{v}不碰就黑屏"]
      - choice: 字体大小;字号
        options: {标准: [], 大: [], 超大: [给奶奶用，字越大越好]}
        wants: ["字体调成{v}", "系统的字用{v}号"]
  - page: 声音与振动;声音
    screen: sound
    wants: [打开声音设置, 调调手机的响动]
    has:
      - choice: 声音模式;响铃模式
        options: {响铃: [], 振动: [来电只抖不响], 静音: [一点动静都别有]}
        wants: ["切到{v}", "手机改成{v}状态"]
      - switch: 拨号键盘音;拨号音
        enable: [打开拨号音, 按号码时要有声]
        disable: [关闭拨号音, 按号码别嘀嘀响]
  - page: 应用管理;应用
    screen: apps
    icon: grid
    wants: [打开应用管理, 手机装了哪些软件]
    has:
      - list: 应用
        columns: [名称, 占用]
        rows: [[邻语, 6.42GB], [轻帆浏览器, 318MB], [欢乐农场, 1.2GB], [记账本, 74.5MB], [天气, 52MB]]
        wants: ["看{x}的应用信息", "{x}占了多大地方"]
        search: ["搜索应用{v}", "我装了{v}吗"]
        has:
          - action: 强行停止;结束运行
            asks: 强行停止可能导致应用异常
            confirm: 确定
            wants: ["强行停止{x}", "{x}卡死了，掐掉它"]
          - switch: 允许通知;通知
            enable: ["允许{x}通知", "{x}有消息要告诉我"]
            disable: ["关闭{x}的通知", "别让{x}再弹消息"]
          - choice: 位置权限;定位
            options: {始终允许: [], 仅使用时: [], 禁止: ["不让{x}知道我在哪"]}
            wants: ["{x}的位置权限设为{v}", "{x}要定位的话选{v}"]
  - page: 电池;省电与电池
    screen: settings
    icon: battery
    wants: [打开电池设置, 电怎么掉这么快]
    has:
      - switch: 省电模式;低电量模式
        enable: [开省电模式, 快没电了，多撑一会儿]
        disable: [关省电模式, 电够了，恢复性能]
      - fact: 最大容量;电池健康
        values: [91%, 86%]
        wants: [查电池健康, 看电池老化没有]
        questions: [电池最大容量还有多少？]
  - page: 更多设置;系统
    screen: settings
    wants: [打开更多设置, 找找其他系统选项]
    has:
      - choice: 导航方式;系统导航
        options: {全面屏手势: [我想靠滑动来返回], 三键导航: [把底下三个按钮弄回来]}
        wants: ["导航方式换成{v}", "我习惯用{v}"]
      - page: 日期与时间;日期和时间
        screen: settings
        wants: [设置日期时间, 手机的钟不对]
        has:
          - switch: 24小时制
            enable: [用24小时制, 下午一点显示成13点]
            disable: [关闭24小时制, 时间要分上午下午]
  - page: 关于手机;我的设备
    screen: about
    icon: device
    wants: [看关于手机, 这台机器什么配置]
    has:
      - field: 设备名称;手机名称
        values: [晓晨的手机, 工作机]
        wants: ["设备名改为{v}", "这台机子就叫{v}"]
      - fact: 系统版本;版本号
        values: [14.2.1, 15.0.3]
        wants: [查系统版本, 看升到哪一版了]
        questions: [系统是什么版本？]
