app: 早安钟;准点闹钟
screen: clock
has:
  - tab: 闹钟
    screen: clock
    icon: alarm
    wants: [看我的闹钟, 明早几点会叫我]
    has:
      - form: 添加闹钟;新建闹钟
        icon: add
        at: floating
        adds: 闹钟
        submit: 保存;完成
        has:
          - field: 名称;标签
            values: [赶高铁, 抢票, 晨跑]
          - field: 时间
            values: ["05:40", "09:58", "06:15"]
          - choice: 重复
            options: {仅一次: [], 每天: [], 法定工作日: []}
        wants: ["定个{时间}的闹钟叫{名称}", "{重复}{时间}叫我"]
      - list: 闹钟
        columns: [名称, 时间, 重复]
        rows: [[起床, "07:00", 法定工作日], [午休结束, "13:30", 周一至周五], [接孩子, "16:20", 周一至周五], [吃药, "20:00", 每天], [赶早市, "06:10", 周六]]
        wants: ["看{x}闹钟", "{x}定的几点"]
        edit: {时间: ["把{x}改到{v}", "{x}以后{v}再响"]}
        each:
          - switch: 启用;开启
            enable: ["打开{x}闹钟", "{x}记得叫我"]
            disable: ["关掉{x}闹钟", "{x}先别响了"]
        has:
          - choice: 铃声
            options: {鸟鸣: [], 晨光: [], 老式铃: []}
            wants: ["{x}的铃声换成{v}", "{x}到点放{v}"]
          - action: 删除闹钟;删除
            wants: ["删除{x}闹钟", "{x}那个再也用不到了"]
  - tab: 世界时钟;时钟
    screen: clock
    icon: globe
    wants: [打开世界时钟, 国外现在几点]
    has:
      - form: 添加城市;新增城市
        icon: add
        at: bar
        adds: 城市
        submit: 添加
        has:
          - field: 城市
            values: [柏林, 温哥华, 曼谷]
        wants: ["添加{城市}的时间", "我想随时知道{城市}几点"]
      - list: 城市
        columns: [城市, 时差]
        rows: [[伦敦, 晚8小时], [东京, 早1小时], [纽约, 晚13小时], [迪拜, 晚4小时], [悉尼, 早3小时]]
        wants: ["看{x}时间", "{x}和这里差多久"]
        each:
          - action: 移除;删除
            wants: ["移除{x}", "不用再看{x}几点了"]
  - tab: 秒表
    screen: clock
    icon: clock
    wants: [打开秒表, 我要掐个时间]
    has:
      - action: 开始;启动
        wants: [启动秒表, 测测我跑一圈多久]
      - action: 复位;重置
        wants: [秒表复位, 读数归零]
      - fact: 上次成绩;上次用时
        values: [58.42秒, 1分12.07秒]
        wants: [看上次成绩, 刚才花了多久]
        questions: [上一次计了多长时间？]
  - tab: 计时器;倒计时
    screen: clock
    wants: [打开计时器, 我要倒着数时间]
    has:
      - form: 自定义计时;新建计时
        submit: 开始
        has:
          - field: 分钟;时长
            values: ["8", "25", "45"]
        wants: ["倒计时{分钟}分钟", "过{分钟}分钟喊我"]
      - switch: 屏幕常亮;保持亮屏
        enable: [计时时屏幕常亮, 数着的时候别黑屏]
        disable: [关闭屏幕常亮, 计时可以熄屏]
  - menu: overflow
    has:
      - page: 设置
        screen: settings
        wants: [打开时钟设置, 改改软件选项]
        has:
          - section: 响铃;闹钟设置
            has:
              - switch: 音量渐强;铃声渐响
                enable: [开启音量渐强, 别一下子把我吓醒]
                disable: [关闭渐强, 一开始就要最响]
              - switch: 静音时响铃;静音模式下响铃
                enable: [静音时也响铃, 手机没开声音也得叫醒我]
                disable: [静音时不响铃, 手机关了声就别闹]
              - choice: 响铃时长;自动停止
                options: {1分钟: [], 5分钟: [], 20分钟: [我睡得沉，响得越久越好]}
                wants: ["响铃时长设为{v}", "没人管就{v}后停"]
              - choice: 音量键作用;按键功能
                options: {稍后提醒: [], 关闭闹钟: [], 无: []}
                wants: ["音量键设为{v}", "按侧边键的效果改成{v}"]
          - page: 稍后提醒;贪睡
            screen: settings
            wants: [设置稍后提醒, 调一下赖床的规则]
            has:
              - choice: 间隔;再响间隔
                options: {5分钟: [], 10分钟: [], 15分钟: []}
                wants: ["再响间隔改为{v}", "每次让我多睡{v}"]
              - choice: 次数;重复次数
                options: {1次: [], 3次: [], 5次: []}
                wants: ["贪睡次数设为{v}", "最多再叫我{v}"]
          - page: 就寝提醒;睡眠
            screen: health
            wants: [看就寝提醒, 我想规律作息]
            has:
              - field: 就寝时间;入睡时间
                values: ["22:30", "23:15"]
                wants: ["就寝时间设为{v}", "{v}催我上床"]
              - switch: 起床播报天气;晨间播报
                enable: [开启起床播报, 醒来念一下冷不冷]
                disable: [关闭起床播报, 醒来别对我说话]
