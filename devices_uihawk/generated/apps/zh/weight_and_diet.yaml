app: 轻一点;食刻轻盈
screen: health
has:
  - tab: 今日;记录
    screen: health
    icon: home
    wants: [回到今日页, 看今天的饮食和体重]
    has:
      - fact: 还可摄入;剩余热量
        values: [620千卡, 285千卡]
        wants: [查剩余热量, 看今天还能吃多少]
        questions: [今天还能摄入多少千卡？]
      - form: 记体重;称重打卡
        submit: 保存;打卡
        has:
          - field: 体重;体重（公斤）
            values: [61.3, 74.8, 55.6]
          - field: 体脂率;体脂（%）
            values: [23.5, 28.1]
        wants: ["记录体重{体重}", "今早称了{体重}公斤，体脂{体脂率}"]
      - action: 喝水打卡;加一杯水
        icon: water
        wants: [完成一次喝水打卡, 刚喝了杯水，记上]
        says: 已记录250毫升
  - tab: 食物库;我的食物
    screen: food
    icon: food
    wants: [打开食物库, 看我存的食物热量]
    has:
      - form: 自定义食物;创建食物
        icon: add
        at: bar
        adds: 食物
        submit: 保存;创建
        has:
          - field: 名称;食物名称
            values: [荞麦凉面, 紫薯馒头, 凉拌木耳]
          - field: 热量;热量（千卡）
            values: [265, 148]
          - field: 份量;每份
            values: [180克, 75克]
        wants: ["创建食物{名称}，热量{热量}", "{名称}一份{份量}，{热量}千卡，存进库里"]
      - list: 食物
        columns: [名称, 热量, 份量]
        rows: [[杂粮饭, 174, 150克], [香煎鸡胸, 198, 120克], [无糖酸奶, 86, 135克], [茶叶蛋, 76, 50克], [番茄豆腐汤, 112, 300克], [每日坚果, 143, 25克], [蒸玉米, 224, 200克]]
        wants: ["查看食物{x}", "看{x}的营养成分"]
        search: ["搜索食物{v}", "库里有没有{v}"]
        edit: {名称: ["把{x}重命名为{v}", "{x}改叫{v}"], 热量: ["{x}的热量改为{v}", "{x}其实有{v}千卡"], 份量: ["{x}的份量改成{v}", "{x}一份按{v}算"]}
        screen: details
        has:
          - form: 记入饮食;添加到今日
            submit: 确定;记录
            has:
              - choice: 餐别;哪一餐
                options: {早餐: [], 午餐: [], 晚餐: []}
            wants: ["把{x}记入{餐别}", "我{餐别}吃了{x}"]
          - switch: 常吃;设为常吃
            enable: ["把{x}设为常吃", "{x}我经常吃，标一下"]
            disable: ["取消{x}的常吃标记", "{x}现在不怎么吃了，别算常吃"]
          - action: 删除;删除食物
            wants: ["删除食物{x}", "库里不需要{x}了"]
            asks: 已有的饮食记录不受影响，确定删除？
            confirm: 删除;确定
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进入个人中心, 看我的资料页]
    has:
      - page: 我的目标;体重计划
        screen: fitness
        icon: flag
        wants: [查看我的目标, 看我定的体重计划]
        has:
          - field: 目标体重;理想体重
            values: [58, 67.5]
            wants: ["目标体重设为{v}", "我想减到{v}公斤"]
          - choice: 活动水平;日常活动量
            options: {久坐: [我整天坐办公室不怎么动], 轻度活动: [], 高强度: [我每天运动量很大]}
            wants: ["活动水平选{v}", "按{v}估算我的消耗"]
      - page: 设置;偏好
        screen: settings
        icon: settings
        wants: [打开设置, 改应用偏好]
        has:
          - page: 单位设置;计量单位
            screen: settings
            wants: [进入单位设置, 看数字用什么单位显示]
            has:
              - choice: 体重单位;重量单位
                options: {公斤: [体重按千克显示], 斤: [体重按市斤算], 磅: []}
                wants: ["体重单位换成{v}", "体重用{v}来显示"]
              - choice: 热量单位;能量单位
                options: {千卡: [热量按大卡显示], 千焦: [能量用焦耳那种单位]}
                wants: ["热量单位改为{v}", "食物能量用{v}表示"]
          - switch: 运动抵扣热量;计入运动消耗
            enable: [开启运动抵扣热量, 运动烧掉的热量加回可吃额度]
            disable: [关闭运动抵扣热量, 运动了也不增加可吃额度]
      - page: 体脂秤;我的设备
        screen: devices
        icon: bluetooth
        wants: [打开体脂秤页面, 看我连的那台秤]
        has:
          - switch: 自动同步;上秤即记录
            enable: [开启体脂秤自动同步, 一称完就把数字记进来]
            disable: [关闭体脂秤自动同步, 秤上的数别自动记]
          - action: 校准;重新校准
            wants: [校准体脂秤, 秤好像不准了，校一下]
            says: 校准完成
          - fact: 电量;剩余电量
            values: [64%, 18%]
            wants: [查体脂秤电量, 看秤要不要换电池]
            questions: [秤还有多少电？]
