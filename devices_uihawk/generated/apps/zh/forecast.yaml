app: 知晴天气;云间预报
screen: weather
has:
  - tab: 天气;今日
    screen: weather
    icon: weather
    wants: [看今天天气, 外面冷不冷]
    has:
      - fact: 体感温度;体感
        values: [23.5℃, 8.2℃]
        wants: [查体感温度, 看出门实际有多冷]
        questions: [现在体感多少度？]
      - page: 城市管理;管理城市
        screen: records
        icon: list
        at: bar
        wants: [管理城市, 我关注了哪些地方]
        has:
          - form: 添加城市;添加
            icon: add
            adds: 城市
            submit: 添加;确定
            has:
              - field: 城市;城市名
                values: [桂林, 哈尔滨, 泉州]
            wants: ["添加{城市}", "要去{城市}出差，关注下那边"]
          - list: 城市
            columns: [名称, 天气, 气温]
            rows: [[南京, 多云, 21℃], [广州, 雷阵雨, 29℃], [兰州, 晴, 17℃], [昆明, 小雨, 19℃], [大连, 阴, 14℃]]
            wants: ["看{x}天气", "{x}那边下雨吗"]
            each:
              - action: 设为默认;设为常驻
                wants: ["把{x}设为默认", "一进来先显示{x}"]
              - action: 删除
                wants: ["删除{x}", "不用再关注{x}了"]
      - page: 降水雷达;分钟降水
        screen: maps
        wants: [看降水雷达, 这雨什么时候停]
      - page: 生活指数;指数
        screen: weather
        wants: [看生活指数, 今天适合干什么]
        has:
          - fact: 穿衣;穿衣建议
            values: [薄外套, 羽绒服]
            wants: [看穿衣建议, 不知道出门套什么]
            questions: [今天该穿什么？]
          - fact: 紫外线;防晒
            values: [很强, 较弱]
            wants: [查紫外线, 看会不会晒黑]
            questions: [今天紫外线强吗？]
      - menu: overflow
        has:
          - action: 语音播报;播报
            wants: [播报天气, 念给我听]
          - action: 分享天气;分享
            wants: [分享天气, 把预报发给家人]
          - form: 天气纠错;反馈实况
            submit: 提交
            has:
              - choice: 实况;实际天气
                options: {晴: [], 雨: [], 雪: []}
            wants: ["反馈实况为{实况}", "报错了，外面明明是{实况}"]
  - tab: 15天;趋势
    screen: weather
    icon: calendar
    wants: [看15天预报, 下周会不会降温]
    has:
      - list: 预报
        columns: [日期, 天气, 温度]
        rows: [[4月14日, 晴, 13至24℃], [4月15日, 多云, 14至22℃], [4月16日, 中雨, 11至17℃], [4月17日, 阴, 10至16℃], [4月18日, 晴, 12至23℃]]
        wants: ["看{x}的预报", "{x}要带伞吗"]
  - tab: 空气;空气质量
    screen: weather
    wants: [看空气质量, 今天有霾吗]
    has:
      - fact: PM2.5;细颗粒物
        values: [35.6, 112.4]
        wants: [查PM2.5, 看要不要戴口罩]
        questions: [细颗粒物浓度是多少？]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看个人页面]
    has:
      - page: 消息通知;天气提醒
        screen: notifications
        icon: notifications
        wants: [设置天气提醒, 选选哪些情况要告诉我]
        has:
          - switch: 灾害预警;气象预警
            enable: [打开灾害预警, 台风要来得告诉我]
            disable: [关闭灾害预警, 台风暴雨不用通知]
          - switch: 降雨提醒;下雨提醒
            enable: [开启降雨提醒, 该收衣服时叫我]
            disable: [关闭降雨提醒, 别再催我带伞]
          - field: 早间推送;早报时间
            values: ["06:50", "07:30"]
            wants: ["早间推送改到{v}", "每天{v}发我当天预报"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - section: 单位
            has:
              - choice: 温度单位;温度
                options: {摄氏度: [], 华氏度: [气温按美国习惯显示]}
                wants: ["温度单位改为{v}", "用{v}显示"]
              - choice: 风力单位;风速
                options: {级: [], 米每秒: [], 千米每小时: []}
                wants: ["风力单位换成{v}", "风多大用{v}表示"]
          - section: 通用
            has:
              - choice: 更新间隔;自动更新
                options: {1小时: [], 3小时: [], 6小时: []}
                wants: ["更新间隔设为{v}", "每{v}刷新一回"]
              - switch: 动态背景;天气动画
                enable: [打开动态背景, 想看雨滴落下的效果]
                disable: [关闭动态背景, 画面别动来动去]
              - switch: 自动定位;跟随位置
                enable: [开启自动定位, 我到哪就报哪]
                disable: [关闭自动定位, 别追踪我在哪]
