app: 净巢到家;好帮手家政
screen: booking
has:
  - tab: 预约;我的预约
    screen: booking
    icon: calendar
    wants: [查看我的预约, 看约了哪些上门服务]
    has:
      - form: 预约服务;立即下单
        screen: booking
        icon: add
        adds: 预约
        submit: 提交订单;确认预约
        says: 正在为您派单
        has:
          - field: 项目;服务内容
            values: [地板打蜡, 冰箱除菌, 窗帘清洗]
          - field: 上门时间;服务时间
            values: [周四上午九点, 周日下午四点]
          - field: 留言;特殊要求
            values: [请自带鞋套, 到了先打电话]
        wants: ["预约{项目}，上门时间{上门时间}", "找人{上门时间}来做{项目}，留言{留言}"]
      - list: 预约
        columns: [项目, 上门时间, 留言]
        rows: [[日常保洁, 周六上午八点, 家里有猫], [擦玻璃, 周三下午两点, 需带梯子], [油烟机清洗, 周五上午十点, 走东门], [衣橱收纳, 周一下午三点, 自备收纳盒], [空调清洗, 周二晚上七点, 共三台], [沙发除螨, 周日上午九点, 敲门轻一点]]
        wants: ["查看预约{x}", "看{x}那单的安排"]
        search: ["搜索预约{v}", "我约过{v}吗"]
        edit: {项目: ["把{x}的项目改为{v}", "{x}那单换成做{v}"], 上门时间: ["{x}改期到{v}", "让做{x}的师傅{v}再来"], 留言: ["{x}的留言改成{v}", "给{x}那单留句话：{v}"]}
        screen: orders
        has:
          - switch: 每周重复;周期服务
            enable: ["把{x}设为每周重复", "{x}以后每个星期都来一次"]
            disable: ["关闭{x}的每周重复", "{x}只做这一回"]
          - action: 联系师傅;拨打电话
            icon: phone
            wants: ["联系{x}的师傅", "给来做{x}的人打个电话"]
          - action: 取消预约;撤销订单
            wants: ["取消预约{x}", "{x}不用来了"]
            asks: 开始前两小时内取消将收取空跑费
            confirm: 仍要取消;确定
  - tab: 找阿姨;长期家政
    screen: people
    icon: people
    wants: [打开找阿姨, 想请个长期帮忙的人]
    has:
      - choice: 工种;服务类别
        options: {月嫂: [看照顾产妇坐月子的阿姨], 钟点工: [看按小时算钱的阿姨], 老人陪护: [找照看老人的]}
        wants: ["工种选{v}", "只列出做{v}的"]
      - switch: 可住家;住家
        enable: [只看可住家的, 要能住在我家的阿姨]
        disable: [取消住家筛选, 住不住家都行]
      - field: 月薪预算;预算上限
        values: [5500, 8200]
        wants: ["月薪预算设为{v}", "请阿姨每月最多出{v}"]
  - tab: 我的;我家
    screen: profile
    icon: profile
    wants: [进入我的, 看个人账户]
    has:
      - fact: 套餐剩余;剩余时长
        values: [14小时, 6小时]
        wants: [查套餐剩余时长, 看买的保洁还能用多久]
        questions: [套餐还剩几个小时？]
      - page: 房屋信息;服务地址
        screen: address
        icon: home
        wants: [打开房屋信息, 看登记的住处]
        has:
          - field: 详细地址;门牌地址
            values: [桂语苑6栋1203, 临江路88号502]
            wants: ["详细地址改为{v}", "我搬到{v}了"]
          - field: 面积;建筑面积
            values: [89, 126.5]
            wants: ["面积填{v}", "我家有{v}平米"]
      - page: 设置;偏好与设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 派单偏好;服务偏好
            screen: settings
            wants: [进入派单偏好, 调整给我派人的规则]
            has:
              - switch: 优先熟悉的阿姨;老阿姨优先
                enable: [优先派熟悉的阿姨, 尽量让来过我家的人来]
                disable: [不再优先熟悉的阿姨, 派没来过的人也一样]
              - choice: 清洁用品;工具耗材
                options: {师傅自带: [清洁剂让师傅带来], 客户提供: [用我家自己的清洁剂]}
                wants: ["清洁用品改为{v}", "工具耗材由{v}"]
          - switch: 号码保护;虚拟号
            enable: [开启号码保护, 别让师傅看到我的真实手机号]
            disable: [关闭号码保护, 师傅可以看到我的真号码]
      - form: 售后申请;服务不满意
        icon: feedback
        submit: 提交;申请
        has:
          - choice: 诉求;处理方式
            options: {免费返工: [], 部分退款: [], 损坏赔偿: []}
          - field: 说明;问题描述
            values: [灶台没擦干净, 提前半小时就走了]
        wants: ["申请{诉求}，说明写{说明}", "上次{说明}，我要求{诉求}"]
      - action: 在线客服;联系客服
        wants: [联系在线客服, 找平台的人问点事]
