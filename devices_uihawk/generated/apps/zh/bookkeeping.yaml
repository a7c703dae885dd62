app: 小算盘;每日一账
screen: bank
has:
  - form: 记一笔;记账
    screen: form
    icon: add
    at: floating
    adds: 账目
    submit: 保存;完成
    says: 已记账
    has:
      - field: 备注;说明
        values: [楼下早点, 给妈妈买鞋, 停车费]
      - field: 金额;花费
        values: [8.50, 269, 15.00]
      - choice: 分类;类别
        options: {餐饮: [], 购物: [], 交通: [], 居家: []}
    wants: ["记一笔{备注}，{金额}元", "{备注}花了{金额}，算{分类}"]
  - list: 账目
    columns: [备注, 金额, 分类]
    rows: [[同事聚餐, 126.00, 餐饮], [地铁充值, 50.00, 交通], [物业费, 312.40, 居家], [运动袜, 29.90, 购物], [周末买菜, 73.65, 餐饮]]
    wants: ["看{x}那笔", "{x}是怎么记的"]
    search: ["搜{v}的账", "我记过{v}吗"]
    edit: {金额: ["{x}的金额改为{v}", "{x}其实花了{v}"], 分类: ["{x}改到{v}类", "{x}该算{v}"]}
    screen: details
    has:
      - switch: 待报销;可报销
        enable: ["{x}标为待报销", "{x}的钱公司会还我"]
        disable: ["{x}取消待报销", "{x}是我自掏腰包"]
      - action: 删除;删除账目
        icon: delete
        at: bar
        wants: ["删除{x}", "{x}记重了，去掉"]
        asks: 删除这笔账？
        confirm: 删除;确定
  - menu: drawer
    has:
      - page: 统计;图表
        screen: reports
        icon: chart
        wants: [看统计图表, 钱主要花在哪]
        has:
          - choice: 周期;时间范围
            options: {周: [看这七天的开销], 月: [], 年: [看十二个月的总账]}
            wants: ["按{v}统计", "以{v}为单位看花销"]
          - fact: 结余;本期结余
            values: [2381.45, 906.20]
            wants: [查结余, 看看攒下多少]
            questions: [本期结余多少？]
      - page: 预算;预算管理
        screen: settings
        wants: [管理预算, 我得控制开销了]
        has:
          - field: 月预算;总预算
            values: [3500, 6000, 4280.50]
            wants: ["月预算设为{v}", "一个月最多花{v}"]
          - switch: 超支提醒;超额预警
            enable: [开启超支提醒, 花过头了警告我]
            disable: [关闭超支提醒, 花多了也别唠叨]
          - switch: 余额结转;滚存
            enable: [开启余额结转, 没花完的留到下月]
            disable: [关闭余额结转, 每月从头算]
      - page: 账本;我的账本
        screen: records
        icon: book
        wants: [管理账本, 我分了几本来记]
        has:
          - list: 账本
            columns: [名称, 笔数]
            rows: [[日常开销, 862], [新房装修, 74], [宝宝成长, 215], [人情往来, 38], [川西自驾, 51]]
            edit: {名称: ["把{x}改名为{v}", "{x}以后叫{v}"]}
            each:
              - action: 封存;归档
                wants: ["封存{x}", "{x}记完了，收起来"]
      - page: 设置;更多设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - section: 记账;记账偏好
            has:
              - field: 每月起始日;账期开始
                values: [5, 10, 25]
                wants: ["起始日改为{v}号", "我{v}号发工资，从那天算起"]
              - switch: 每日提醒;记账提醒
                enable: [打开每日提醒, 我老忘了记，催催我]
                disable: [关掉每日提醒, 别天天催我]
              - switch: 按键音;键盘音效
                enable: [开启按键音, 输数字时要有响声]
                disable: [关闭按键音, 输数字别滴滴响]
              - choice: 收支配色;金额颜色
                options: {红支绿收: [], 绿支红收: [进账用红色才喜庆], 黑白: [数字别带颜色]}
                wants: ["配色用{v}", "金额显示成{v}"]
          - page: 数据管理;备份与导出
            screen: storage
            wants: [打开数据管理, 担心记的东西丢了]
            has:
              - switch: 自动备份;云同步
                enable: [开启自动备份, 换手机也不能丢账]
                disable: [关闭自动备份, 账只留在本机]
              - form: 导出;导出账单
                screen: share
                submit: 发送;导出
                has:
                  - field: 邮箱;接收邮箱
                    values: [lan@example.com, jiazhang@example.cn]
                  - choice: 格式;文件格式
                    options: {Excel: [], CSV: [], PDF: []}
                wants: ["导出{格式}到{邮箱}", "给{邮箱}发一份我的账"]
              - action: 清空数据;全部清除
                wants: [清空所有数据, 以前的都不要了，从零开始]
                asks: 清空后不可恢复
                confirm: 清空;确定
          - switch: 应用锁;密码保护
            enable: [打开应用锁, 别让人翻我的账]
            disable: [关闭应用锁, 每次进来都验证太烦]
          - action: 给个好评;去评分
            wants: [给个好评, 挺好用，想夸夸作者]
          - switch: 隐藏总额;金额打码
            enable: [隐藏总额, 别让旁人瞄到我花了多少]
            disable: [显示总额, 数字不用遮着了]
