app: 飞雁速递;雁达快递
screen: orders
has:
  - tab: 寄快递;寄件
    screen: menu
    icon: send
    wants: [去寄件页, 看看有哪些寄法]
    has:
      - form: 上门取件;预约寄件
        screen: form
        submit: 下单;立即下单
        says: 快递员将尽快上门
        has:
          - field: 收件人;收件姓名
            values: [蒋春梅, 潘越, 杜海峰]
          - field: 电话;收件电话
            values: [13907716283, 15534028179]
          - field: 地址;收件地址
            values: [南宁市青山路21号, 太原市柳溪街9号院]
          - switch: 保价;保价服务
        wants: ["寄件给{收件人}，{电话}，{地址}", "有箱东西要送到{地址}，{收件人}收，号码{电话}"]
      - form: 运费时效;运费查询
        screen: calculator
        icon: calculator
        submit: 查询;估算
        has:
          - field: 目的地;寄往
            values: [兰州, 海口, 长春]
          - field: 重量;重量（千克）
            values: [0.8, 2.5, 12]
        wants: ["查{重量}公斤到{目的地}的运费", "往{目的地}寄{重量}千克得花多少"]
  - tab: 查快递;查件
    screen: orders
    icon: delivery
    wants: [查快递, 我的东西都到哪了]
    has:
      - choice: 范围;包裹类型
        options: {我收的: [看别人发给我的], 我寄的: [看我发出去的], 全部: []}
        wants: ["只看{v}", "列出{v}包裹"]
      - list: 包裹
        columns: [备注, 单号, 状态]
        rows: [[老家的橙子, FY20481736, 派送中], [合同原件, FY20490552, 运输中], [羽绒服, FY20377418, 待取件], [猫粮, FY20512903, 已揽收], [考研资料, FY20268841, 运输中]]
        wants: ["查{x}的物流", "{x}走到哪了"]
        search: ["搜索包裹{v}", "有没有{v}这个件"]
        edit: {备注: ["把{x}的备注改成{v}", "{x}那件记作{v}"]}
        screen: orders
        has:
          - fact: 取件码;提货码
            values: [6-2-3018, 11-4-0752]
            wants: ["看{x}的取件码", "拿{x}要报什么号"]
            questions: ["{x}的取件码是多少？"]
          - action: 催派;催件
            wants: ["催一下{x}", "{x}急用，让他们快点"]
            says: 已催促网点
          - menu: overflow
            has:
              - action: 复制单号;复制
                wants: ["复制{x}的单号", "我要把{x}的编号贴给别人"]
              - action: 拒收;退回
                wants: ["拒收{x}", "{x}我不要，原路送回去"]
                asks: 包裹将退回寄件人
                confirm: 拒收;确定
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看个人账号]
    has:
      - form: 登录;验证码登录
        screen: sign_in
        submit: 登录;确定
        has:
          - field: 手机号;手机
            values: [13148206657, 18973150024]
          - field: 验证码;短信验证码
            values: [482913, 706254]
        wants: ["用{手机号}登录，验证码{验证码}", "我的号是{手机号}，短信里写着{验证码}，帮我进去"]
      - page: 设置;偏好设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整收发的选项]
        has:
          - page: 收件偏好;派送偏好
            screen: settings
            wants: [设置收件偏好, 告诉小哥我想怎么收货]
            has:
              - choice: 投放位置;签收方式
                options: {送上门: [我搬不动，送到家里], 快递柜: [], 驿站: [放小区代收点]}
                wants: ["投放位置选{v}", "以后的件都选{v}"]
              - choice: 派送时间;收件时间
                options: {不限: [], 仅工作日: [周末公司没人], 仅周末: [平时我不在家]}
                wants: ["派送时间设为{v}", "我{v}能收货"]
              - switch: 派前电联;电话确认
                enable: [开启派前电联, 来之前先打给我]
                disable: [关闭派前电联, 直接送，别打我手机]
          - page: 寄件偏好;寄件设置
            screen: settings
            wants: [设置寄件偏好, 改改发货的默认项]
            has:
              - choice: 付款方式;运费支付
                options: {寄付: [邮费我来出], 到付: [邮费让对方出], 月结: []}
                wants: ["默认{v}", "运费以后走{v}"]
              - switch: 隐私面单;隐藏信息
                enable: [启用隐私面单, 箱子上别印我的完整号码]
                disable: [停用隐私面单, 箱子上把信息印全]
              - switch: 签收通知;妥投提醒
                enable: [打开签收通知, 对方拿到了告诉我]
                disable: [关掉签收通知, 对方拿没拿不用说]
          - field: 亲情号;关联手机
            values: [13605529841, 15860273319]
            wants: ["亲情号设为{v}", "{v}的包裹我也要能查"]
      - page: 服务中心;帮助
        screen: help
        wants: [打开服务中心, 遇到麻烦要找人问]
        has:
          - page: 禁寄物品;禁寄说明
            screen: terms
            wants: [查看禁寄物品, 充电宝能不能发]
          - action: 在线客服;联系客服
            wants: [联系在线客服, 箱子破了，我要找人说]
          - action: 申请理赔;理赔
            wants: [申请理赔, 东西寄丢了，得赔我]
