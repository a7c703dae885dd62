app: 识途地图;顺行导航
screen: maps
has:
  - tab: 首页;地图
    screen: maps
    icon: home
    wants: [回到地图, 看看我在哪]
    has:
      - form: 路线;规划路线
        screen: maps
        at: floating
        submit: 开始导航;出发
        has:
          - field: 终点;目的地
            values: [省博物馆, 机场T2航站楼, 建设路128号]
          - choice: 方式;出行方式
            options: {驾车: [], 公交: [], 骑行: [], 步行: []}
        wants: ["导航去{终点}", "{方式}到{终点}怎么走"]
      - page: 图层;地图显示
        screen: display
        icon: layers
        at: bar
        wants: [打开图层, 换换地图的样子]
        has:
          - choice: 地图类型;底图
            options: {标准: [], 卫星: [想看天上拍的实景], 公交: []}
            wants: ["切到{v}地图", "底图用{v}的"]
          - switch: 实时路况;路况
            enable: [显示路况, 我要看哪儿堵]
            disable: [关闭路况, 路上红红绿绿的去掉]
      - form: 上报;路况上报
        icon: flag
        submit: 提交
        has:
          - choice: 类型
            options: {事故: [], 施工: [], 积水: []}
          - field: 描述;补充说明
            values: [右侧两条车道过不去, 桥下水深约0.4米]
        wants: ["上报{类型}，{描述}", "告诉别的司机这里有{类型}"]
  - tab: 附近;周边
    screen: maps
    icon: compass
    wants: [看附近, 这一带有什么]
    has:
      - list: 地点
        columns: [名称, 类别, 距离]
        rows: [[滨江停车场, 停车, 320米], [老巷面馆, 美食, 0.6公里], [绿能充电站, 充电, 1.2公里], [康民药房, 药店, 450米], [望湖公园, 景点, 2.8公里]]
        wants: ["查看{x}", "{x}离这儿多远"]
        search: ["搜附近的{v}", "哪里有{v}"]
        screen: details
        has:
          - action: 到这去;去这里
            wants: ["导航到{x}", "带我去{x}"]
          - action: 电话;联系商家
            icon: phone
            wants: ["给{x}打电话", "问问{x}开门没有"]
          - switch: 收藏
            enable: ["收藏{x}", "{x}下次还来，标一下"]
            disable: ["取消收藏{x}", "{x}不会再去了，去掉标记"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [进入我的, 看个人中心]
    has:
      - page: 常用地址;家和公司
        screen: address
        wants: [管理常用地址, 改改我老去的地方]
        has:
          - field: 家;家的位置
            values: [翠苑小区6栋, 柳岸路52号]
            wants: ["家的地址设为{v}", "我搬到{v}住了"]
          - field: 公司;单位
            values: [软件园C座, 金桥大厦]
            wants: ["公司地址改为{v}", "我现在在{v}上班"]
      - form: 添加车辆;我的爱车
        icon: car
        submit: 保存
        has:
          - field: 车牌号;车牌
            values: [浙A6K218, 川GD30952]
          - choice: 动力;能源类型
            options: {燃油: [], 纯电: [], 混动: []}
        wants: ["添加车辆{车牌号}", "我开的是{动力}车，牌照{车牌号}"]
      - page: 离线地图;离线数据
        screen: storage
        wants: [看离线地图, 山里没信号也得认路]
        has:
          - list: 地图包
            columns: [城市, 大小]
            rows: [[杭州, 186.4MB], [黄山, 52.7MB], [西宁, 48.1MB], [重庆, 243MB], [三亚, 36.9MB]]
            each:
              - action: 下载
                wants: ["下载{x}地图", "在{x}没网也要能用"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整地图选项]
        has:
          - page: 导航设置;驾车设置
            screen: settings
            wants: [打开导航设置, 改改带路的方式]
            has:
              - choice: 路线偏好;偏好
                options: {躲避拥堵: [], 高速优先: [], 少收费: [不想交过路费]}
                wants: ["偏好设为{v}", "选路时要{v}"]
              - switch: 避开限行;限行规避
                enable: [避开限行, 别带我走尾号不让进的路]
                disable: [不避开限行, 不用管尾号]
              - choice: 视角;导航视角
                options: {车头向上: [地图跟着我转], 正北向上: []}
                wants: ["视角改为{v}", "开车时画面保持{v}"]
          - page: 语音播报;声音
            screen: sound
            wants: [设置语音播报, 调调带路的声音]
            has:
              - choice: 播报模式
                options: {详细: [], 简洁: [少说两句], 静音: [路上别出声]}
                wants: ["播报改成{v}", "语音用{v}模式"]
              - switch: 电子眼提醒;测速提醒
                enable: [开启电子眼提醒, 前面有摄像头告诉我]
                disable: [关闭电子眼提醒, 摄像头不用报]
          - switch: 记录足迹;足迹
            enable: [开启足迹, 记下我到过哪儿]
            disable: [关闭足迹, 别保存我的行踪]
