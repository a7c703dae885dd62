app: 暖居智家;小屋管家
screen: devices
has:
  - tab: 设备;我的家
    screen: devices
    icon: home
    wants: [查看设备, 家里的电器都怎样了]
    has:
      - form: 添加设备;绑定设备
        screen: form
        icon: add
        at: bar
        adds: 设备
        submit: 绑定;添加
        has:
          - field: 名称;设备名称
            values: [小风扇, 除湿机]
          - choice: 房间;所在房间
            options: {客厅: [], 主卧: [], 书房: []}
        wants: ["添加{名称}到{房间}", "新买了{名称}，帮我连上"]
      - list: 设备
        columns: [名称, 房间]
        rows: [[立式空调, 客厅], [加湿器, 主卧], [空气净化器, 书房], [电暖器, 儿童房], [新风机, 餐厅]]
        wants: ["查看{x}", "{x}现在什么状态"]
        edit: {名称: ["把{x}改名为{v}", "{x}以后叫{v}"], 房间: ["{x}的房间改为{v}", "{x}搬到{v}了"]}
        each:
          - switch: 电源;开关
            enable: ["打开{x}", "让{x}转起来"]
            disable: ["关闭{x}", "{x}可以歇了"]
        screen: devices
        has:
          - choice: 风速;档位
            options: {低档: [], 高档: [], 自动: []}
            wants: ["{x}风速调到{v}", "让{x}用{v}吹"]
          - field: 定时关;关机时间
            values: ["23:30", "06:45"]
            wants: ["{x}定时{v}关", "让{x}到{v}就停"]
          - page: 更多设置;设备设置
            screen: settings
            icon: more
            at: bar
            wants: ["打开{x}的更多设置", "细调一下{x}"]
            has:
              - switch: 童锁;按键锁
                enable: ["给{x}上童锁", "别让孩子乱按{x}"]
                disable: ["解除{x}的童锁", "让{x}的按键恢复能用"]
              - switch: 指示灯;面板灯
                enable: ["打开{x}的指示灯", "让{x}的面板亮着"]
                disable: ["关掉{x}的指示灯", "{x}夜里太晃眼"]
              - fact: 固件版本;固件
                values: [1.6.12, 3.0.8]
                wants: ["查{x}的固件版本", "看{x}的系统是哪一版"]
                questions: ["{x}的固件是什么版本？"]
              - action: 解绑;删除设备
                wants: ["解绑{x}", "{x}送人了，拿掉吧"]
                asks: 解绑后将无法远程控制
                confirm: 解绑;确定
  - tab: 场景;智能
    screen: devices
    icon: magic
    wants: [查看场景, 有哪些一键联动]
    has:
      - list: 场景
        columns: [名称, 时间]
        rows: [[起床模式, "07:00"], [离家模式, "08:20"], [回家模式, "18:30"], [观影模式, "20:00"], [睡眠模式, "22:45"]]
        edit: {时间: ["{x}的时间改为{v}", "{x}到{v}再开始"]}
        each:
          - action: 执行;运行
            wants: ["执行{x}", "现在就来{x}"]
            says: 执行成功
          - switch: 自动;自动触发
            enable: ["让{x}自动触发", "{x}到点自己来"]
            disable: ["停用{x}的自动触发", "{x}别再自己启动"]
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看个人账号]
    has:
      - fact: 本月用电;电量统计
        values: [186.4度, 92.7度]
        wants: [查本月用电, 看看家里费不费电]
        questions: [这个月用了多少电？]
      - form: 邀请家人;共享家庭
        screen: people
        icon: add_person
        submit: 发送邀请;邀请
        has:
          - field: 手机号;对方账号
            values: [13758210946, 15967103382]
          - choice: 角色;权限
            options: {管理员: [], 成员: [], 访客: []}
        wants: ["邀请{手机号}当{角色}", "让{手机号}也能控制家里的电器"]
      - form: 预约清洗;上门保养
        screen: booking
        submit: 预约;提交
        has:
          - choice: 品类;家电类型
            options: {空调: [], 油烟机: [], 洗衣机: []}
          - field: 日期;上门日期
            values: [1月16日, 2027-02-01]
        wants: ["预约{日期}清洗{品类}", "{品类}太脏了，{日期}叫师傅来"]
      - page: 设置;通用设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 消息推送;通知
            screen: notifications
            wants: [管理消息推送, 电器啥时候会通知我]
            has:
              - switch: 离线提醒;掉线通知
                enable: [开启离线提醒, 电器断网了告诉我]
                disable: [关闭离线提醒, 断网不用跟我说]
              - switch: 耗材提醒;滤芯提醒
                enable: [打开耗材提醒, 滤网该换了说一声]
                disable: [关掉耗材提醒, 别催我换滤网]
          - choice: 温度单位;单位
            options: {摄氏度: [], 华氏度: [按美国的习惯显示冷热]}
            wants: ["温度单位用{v}", "改成{v}显示"]
          - switch: 自动升级;固件自动更新
            enable: [开启自动升级, 有新系统就自己装]
            disable: [关闭自动升级, 没问过我别装新系统]
