app: 澜城通;到站啦
screen: ride
has:
  - tab: 乘车码;扫码乘车
    screen: ride
    icon: qr_code
    wants: [出示乘车码, 我要刷码进站]
    has:
      - choice: 乘车方式;码类型
        options: {公交: [换成坐公共汽车用的码], 地铁: [换成过地铁闸机的码], 轮渡: [我要刷码坐船]}
        wants: ["切换到{v}码", "这趟坐{v}，把码换一下"]
      - action: 刷新;刷新二维码
        icon: refresh
        wants: [刷新乘车码, 码过期了，重新生成一个]
      - form: 行程补登;自助补票
        submit: 确认补登;提交
        has:
          - field: 进站;进站站点
            values: [鼓楼东, 会展中心]
          - field: 出站;出站站点
            values: [白鹭洲, 体育公园]
        wants: ["补登从{进站}到{出站}的行程", "{进站}上车，在{出站}出站忘了刷码，补一下"]
  - tab: 常用;常坐路线
    screen: maps
    icon: bus
    wants: [打开常用路线, 看我平时坐的那几条线]
    has:
      - list: 路线
        columns: [名称, 线路, 上车站]
        rows: [[早上通勤, 地铁2号线, 杏花村], [下班回家, 快线K6, 金融街], [接孩子, 37路, 实验小学], [去奶奶家, 115路, 西门桥], [周末爬山, 游3路, 文化宫], [赶高铁, 地铁5号线, 市民广场]]
        wants: ["查看路线{x}", "看{x}那趟车到哪了"]
        search: ["搜索路线{v}", "常用里找一下{v}"]
        edit: {名称: ["路线{x}改名为{v}", "把{x}叫作{v}"], 线路: ["{x}的线路换成{v}", "{x}以后改坐{v}"], 上车站: ["{x}的上车站改为{v}", "{x}改从{v}上车"]}
        screen: details
        has:
          - switch: 来车提醒;进站提醒
            enable: ["开启{x}的来车提醒", "{x}的车快来时叫我"]
            disable: ["关闭{x}的来车提醒", "{x}的车来了不用提示"]
          - action: 添加到桌面;桌面快捷方式
            wants: ["把{x}添加到桌面", "我想在手机主屏直接打开{x}"]
          - action: 删除;删除路线
            icon: delete
            at: bar
            wants: ["删除路线{x}", "{x}这条以后不坐了"]
            asks: 从常用路线中删除？
            confirm: 删除;是
      - form: 添加路线;新增常用
        icon: add
        at: floating
        adds: 路线
        submit: 保存;添加
        has:
          - field: 名称;路线名称
            values: [去游泳馆, 上夜校]
          - field: 线路;乘坐线路
            values: [82路, 地铁7号线]
          - field: 上车站;候车站点
            values: [柳林路口, 图书馆北]
        wants: ["添加路线{名称}，坐{线路}", "存一条{名称}，在{上车站}上{线路}"]
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [去个人中心, 打开我的页面]
    has:
      - fact: 交通卡余额;卡内余额
        values: [¥36.40, ¥8.20]
        wants: [查交通卡余额, 看卡里的钱还够不够]
        questions: [交通卡里还有多少钱？]
      - form: 失物招领;遗失登记
        submit: 提交;登记
        has:
          - field: 物品;遗失物品
            values: [黑色双肩包, 蓝色保温杯]
          - field: 车次;所乘线路
            values: [64路, 地铁1号线]
        wants: ["登记遗失物品{物品}", "我的{物品}落在{车次}上了"]
      - page: 设置;选项
        screen: settings
        icon: settings
        wants: [打开设置, 看看应用有哪些选项]
        has:
          - page: 出行偏好;换乘设置
            screen: settings
            wants: [进入出行偏好, 调整推荐路线的规则]
            has:
              - choice: 方案排序;优先方案
                options: {时间短: [先推荐最快到的走法], 少换乘: [尽量别让我倒车], 少步行: [尽量少走路]}
                wants: ["方案排序改为{v}", "优先给我{v}的方案"]
              - switch: 无障碍优先;优先直梯
                enable: [开启无障碍优先, 推着轮椅，要走有直梯的口]
                disable: [关闭无障碍优先, 不用特意找直梯]
          - switch: 亮码时调亮屏幕;自动增亮
            enable: [打开亮码自动增亮, 出示二维码时让屏幕变亮]
            disable: [关掉亮码自动增亮, 刷码时保持原来的亮度]
          - page: 到站提醒;下车提醒
            screen: notifications
            wants: [打开到站提醒设置, 调整怎么叫我下车]
            has:
              - choice: 提前站数;提醒时机
                options: {提前1站: [还差一站时叫我], 提前2站: [还差两站时叫我], 提前3站: []}
                wants: ["下车提醒改为{v}", "{v}喊我准备下车"]
              - switch: 语音报站;语音播报
                enable: [开启语音报站, 把站名念给我听]
                disable: [关闭语音报站, 站名不用念出来]
          - field: 所在城市;当前城市
            values: [宁波, 南宁, 太原]
            wants: ["所在城市切换为{v}", "我到{v}了，换成这边的公交"]
