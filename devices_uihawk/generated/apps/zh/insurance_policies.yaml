app: 安禾保;家庭保单夹
screen: records
has:
  - tab: 保单;我的保障
    screen: records
    icon: shield
    wants: [查看全部保单, 看家里买了哪些保险]
    has:
      - fact: 年度总保费;今年保费
        values: [¥13680, ¥9245]
        wants: [查年度总保费, 看一年保险要花多少]
        questions: [今年保费一共多少？]
      - list: 保单
        columns: [名称, 被保人, 年缴保费]
        rows: [[康宁百万医疗, 顾明川, 468], [小树苗重疾, 顾小满, 2350], [顺行意外险, 叶舒, 199], [长青定期寿, 顾明川, 1820], [颐年防癌险, 顾长海, 1260], [暖屋家财险, 叶舒, 320]]
        wants: ["查看保单{x}", "看看{x}保什么"]
        search: ["搜索保单{v}", "我买过{v}没有"]
        edit: {名称: ["保单{x}改名为{v}", "把{x}的名字写成{v}"], 被保人: ["{x}的被保人改为{v}", "{x}保的其实是{v}"], 年缴保费: ["{x}年缴保费改成{v}", "{x}现在一年交{v}元"]}
        screen: details
        has:
          - switch: 自动续保;到期自动续费
            enable: ["开通{x}的自动续保", "{x}到期就接着保，不用问我"]
            disable: ["关闭{x}的自动续保", "{x}明年别自动扣钱"]
          - form: 变更受益人;受益人
            submit: 提交变更;确认
            has:
              - field: 姓名;受益人姓名
                values: [叶岚, 顾知秋]
              - choice: 关系;与被保人关系
                options: {配偶: [], 子女: [], 父母: []}
            wants: ["{x}的受益人变更为{姓名}", "{x}的赔款留给{姓名}，关系是{关系}"]
          - menu: overflow
            has:
              - action: 下载电子保单;保存合同
                wants: ["下载{x}的电子保单", "把{x}的合同存到手机"]
              - action: 删除;移除保单
                wants: ["删除保单{x}", "{x}早失效了，别列着了"]
                asks: 仅移除记录，不影响合同效力
                confirm: 移除;确定
      - form: 录入保单;添加保单
        icon: add
        at: bar
        adds: 保单
        submit: 保存;录入
        has:
          - field: 名称;产品名称
            values: [皓齿牙科险, 远游旅行险]
          - field: 被保人;保障对象
            values: [陶桂芬, 顾一舟]
          - field: 年缴保费;每年保费
            values: [599, 86.5]
        wants: ["录入保单{名称}", "给{被保人}买了{名称}，一年{年缴保费}元，记进来"]
  - tab: 理赔;理赔服务
    screen: help
    icon: document
    wants: [进入理赔服务, 看看怎么找保险公司赔钱]
    has:
      - form: 申请理赔;我要报案
        screen: form
        submit: 提交申请;下一步
        says: 报案已受理
        has:
          - choice: 类型;出险类型
            options: {门诊: [], 住院: [], 意外受伤: []}
          - field: 金额;申请金额
            values: [642.80, 7315]
          - field: 医院;就诊医院
            values: [江川市第二医院, 仁济桥卫生院]
        wants: ["申请{类型}理赔，金额{金额}", "在{医院}{类型}花了{金额}元，要报销"]
      - fact: 理赔进度;最近案件状态
        values: [材料审核中, 已打款]
        wants: [查理赔进度, 看上次报的案到哪一步]
        questions: [理赔现在是什么状态？]
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [打开个人中心, 看我的账号]
    has:
      - action: 联系顾问;专属顾问
        icon: headphones
        wants: [联系保险顾问, 找负责我的顾问聊聊]
      - page: 设置;账号设置
        screen: settings
        icon: settings
        wants: [进入设置, 修改账号选项]
        has:
          - page: 通知设置;消息提醒
            screen: notifications
            wants: [打开通知设置, 管理平台怎么联系我]
            has:
              - choice: 缴费提醒;提前提醒缴费
                options: {提前3天: [], 提前7天: [交保费前一周告诉我], 提前30天: [交保费前一个月告诉我]}
                wants: ["缴费提醒设为{v}", "该交保费时{v}通知我"]
              - switch: 营销电话;接受产品来电
                enable: [允许营销电话, 有新产品可以打给我]
                disable: [拒接营销电话, 别再来电推销保险]
          - switch: 隐藏金额;金额打码
            enable: [开启隐藏金额, 保费数字用星号遮住]
            disable: [关闭隐藏金额, 把保费数字露出来]
          - field: 通讯地址;邮寄地址
            values: [枫林路16号3单元, 望江花园9栋801]
            wants: ["通讯地址改为{v}", "纸质合同以后寄到{v}"]
          - choice: 扣费账户;缴费方式
            options: {工资卡: [保费从发工资的卡里扣], 信用卡: [], 账户余额: []}
            wants: ["扣费账户换成{v}", "以后用{v}交保费"]
