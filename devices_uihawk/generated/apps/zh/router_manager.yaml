app: 织网管家;信达路由
screen: network
has:
  - tab: 设备;终端管理
    screen: devices
    icon: device
    wants: [查看联网设备, 看谁连着家里的网]
    has:
      - list: 设备
        columns: [名称, 位置, 限速]
        rows: [[客厅电视, 客厅, 50Mbps], [朵朵的平板, 儿童房, 10Mbps], [办公笔记本, 书房, 200Mbps], [扫地机, 阳台, 2Mbps], [门口摄像头, 玄关, 8Mbps], [爷爷的手机, 次卧, 30Mbps]]
        wants: ["查看设备{x}", "看{x}的连接情况"]
        search: ["搜索设备{v}", "网里有没有{v}"]
        edit: {名称: ["把{x}重命名为{v}", "{x}以后显示成{v}"], 位置: ["{x}的位置改为{v}", "{x}搬到{v}了"], 限速: ["{x}限速设为{v}", "{x}的网速别超过{v}"]}
        screen: details
        has:
          - switch: 允许上网;联网权限
            enable: ["允许{x}上网", "把{x}的网恢复"]
            disable: ["禁止{x}上网", "先断了{x}的网"]
          - switch: 上线提醒;接入通知
            enable: ["开启{x}的上线提醒", "{x}一连上就告诉我"]
            disable: ["关闭{x}的上线提醒", "{x}连网不用通知我"]
          - action: 删除设备;移除
            wants: ["删除设备{x}", "{x}已经不用了，从列表清掉"]
            asks: 该设备的限速规则将一并清除
            confirm: 删除;确定
      - form: 添加设备;手动添加
        icon: add
        at: bar
        adds: 设备
        submit: 添加;保存
        has:
          - field: 名称;设备名称
            values: [投影仪, 智能音箱]
          - field: 位置;所在房间
            values: [主卧, 厨房]
          - field: 限速;速度上限
            values: [20Mbps, 80Mbps]
        wants: ["添加设备{名称}", "{位置}新放了{名称}，加进来，限速{限速}"]
  - tab: 工具箱;常用工具
    screen: menu
    icon: tools
    wants: [打开工具箱, 看路由器有哪些功能]
    has:
      - page: Wi-Fi设置;无线设置
        screen: network
        icon: wifi
        wants: [进入Wi-Fi设置, 调整家里的无线网]
        has:
          - field: Wi-Fi名称;无线名称
            values: [Duoduo_Home, 竹影1602]
            wants: ["Wi-Fi名称改为{v}", "家里的网以后叫{v}"]
          - choice: 信号强度;发射功率
            options: {节能: [无线功率调到最省电], 标准: [], 穿墙: [隔着墙信号差，功率开到最大]}
            wants: ["信号强度设为{v}", "无线用{v}模式"]
          - switch: 隐藏网络;不广播名称
            enable: [隐藏无线网络, 别让邻居搜到我家Wi-Fi]
            disable: [取消隐藏网络, 让Wi-Fi能被搜到]
      - switch: 访客网络;客人Wi-Fi
        enable: [开启访客网络, 给来做客的人单开一个网]
        disable: [关闭访客网络, 客人走了，他们用的网关掉]
      - action: 网络测速;一键测速
        icon: speed
        wants: [做一次网络测速, 测测宽带有多快]
      - action: 重启路由器;重启
        icon: power
        wants: [重启一下路由器, 把路由器关了再开]
        asks: 网络将中断约两分钟
        confirm: 重启;确定
  - tab: 我的;更多
    screen: profile
    icon: profile
    wants: [打开我的页面, 看我的账号]
    has:
      - page: 设置;路由设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整路由器本机的选项]
        has:
          - switch: 指示灯;面板灯
            enable: [打开指示灯, 让路由器的小灯亮着]
            disable: [关闭指示灯, 路由器的灯晚上晃眼，灭掉]
          - page: 固件升级;系统更新
            screen: about
            wants: [进入固件升级, 看路由器有没有新系统]
            has:
              - fact: 固件版本;当前版本
                values: [3.2.18, 1.9.4]
                wants: [查固件版本, 看路由器装的是哪版系统]
                questions: [固件是什么版本？]
              - switch: 自动升级;夜间自动更新
                enable: [开启自动升级, 有新固件就自己装上]
                disable: [关闭自动升级, 固件等我手动更新]
          - page: 上网设置;宽带设置
            screen: network
            wants: [进入上网设置, 调整路由器怎么连宽带]
            has:
              - choice: 上网方式;连接类型
                options: {宽带拨号: [用运营商给的账号拨号], 自动获取: [插上网线自动分配地址], 无线中继: [让它转发另一台路由器的信号]}
                wants: ["上网方式改为{v}", "路由器用{v}联网"]
              - field: 宽带账号;拨号账号
                values: [kd05718826, jt66203914]
                wants: ["宽带账号改成{v}", "换了宽带，新账号是{v}"]
              - switch: 游戏加速;游戏优先
                enable: [开启游戏加速, 带宽先保证打游戏不卡]
                disable: [关闭游戏加速, 不用给游戏特殊照顾]
