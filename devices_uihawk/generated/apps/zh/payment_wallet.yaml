app: 零钱袋;随手付
screen: bank
has:
  - tab: 首页;钱包
    screen: bank
    icon: wallet
    wants: [回到首页, 看看常用的收付功能]
    has:
      - action: 扫一扫;扫码
        icon: scan
        at: bar
        wants: [扫码付款, 老板让我对着柜台上的码给钱]
      - form: 转账;转给朋友
        screen: transfer
        icon: swap
        submit: 确认转账;转账
        says: 转账成功
        has:
          - field: 对方账号;收款手机号
            values: [13671025584, 18820467731]
          - field: 金额;转账金额
            values: [66.60, 238.50, 1200]
          - field: 备注;转账说明
            values: [昨晚聚餐的钱, 这个月水电费，收到说一声]
        wants: ["给{对方账号}转{金额}元", "还{对方账号}{金额}块，写上{备注}"]
      - form: 生活缴费;水电燃气
        screen: transfer
        submit: 立即缴费;缴纳
        says: 缴费成功
        has:
          - choice: 类型;缴费项目
            options: {水费: [], 电费: [], 燃气费: []}
          - field: 户号;用户编号
            values: [3100582746, 6209914053]
          - field: 金额;缴费金额
            values: [86.40, 200, 153.75]
        wants: ["给户号{户号}交{金额}元{类型}", "家里欠{类型}了，往{户号}里充{金额}"]
  - tab: 账单;明细
    screen: bank
    icon: receipt
    wants: [查账单, 钱都花哪儿去了]
    has:
      - list: 交易
        columns: [商户, 金额, 分类]
        rows: [[巷口面馆, -18.00, 餐饮], [惠邻超市, -126.35, 日用], [城东加油站, -300.00, 交通], [青禾药房, -42.80, 医疗], [拾页书店, -57.60, 教育]]
        wants: ["看{x}那笔账", "在{x}花的钱是怎么回事"]
        search: ["搜{v}的账单", "我给{v}付过钱吗"]
        edit: {分类: ["把{x}那笔归到{v}", "{x}的消费应该算{v}"]}
        screen: details
        has:
          - switch: 计入收支;计入统计
            enable: ["{x}那笔计入收支", "月底算账要带上{x}"]
            disable: ["{x}那笔不计入收支", "{x}是替人垫的，别算我头上"]
          - action: 申请回单;电子凭证
            wants: ["申请{x}的回单", "我得证明给{x}付过钱"]
            says: 凭证已生成
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看个人账户]
    has:
      - fact: 余额;零钱
        values: [328.56, 1045.20]
        wants: [查余额, 看看还剩多少钱]
        questions: [账户里还有多少钱？]
      - page: 设置;更多设置
        screen: settings
        icon: settings
        wants: [进入设置, 我想改改钱包的选项]
        has:
          - page: 支付设置;支付管理
            screen: settings
            wants: [打开支付设置, 调整我付钱的方式]
            has:
              - switch: 小额免密;免密支付
                detail: 单笔200元以内
                enable: [开通小额免密, 买瓶水还要输密码太麻烦]
                disable: [关闭免密, 再少的钱也得我验证]
              - switch: 指纹支付;指纹验证
                enable: [开启指纹支付, 想按一下手指就付钱]
                disable: [停用指纹支付, 手脱皮了，别让我按手指]
              - choice: 优先扣款;默认付款方式
                options: {余额: [先把零钱花完], 储蓄卡: [], 信用卡: [先刷能透支的那张]}
                wants: ["优先用{v}扣款", "买东西先走{v}"]
              - page: 自动扣款;自动续费
                screen: subscription
                wants: [查看自动扣款, 谁每个月在扣我的钱]
                has:
                  - list: 签约服务
                    columns: [名称, 月费]
                    rows: [[星幕视频, ¥25.00], [听涛音乐, ¥15.00], [白云网盘, ¥18.80], [单车月卡, ¥16.90], [夜读会员, ¥9.90]]
                    each:
                      - action: 解约;关闭服务
                        wants: ["解约{x}", "别让{x}再扣我钱"]
                        asks: 解约后将不再续费
                        confirm: 确认解约;确定
          - page: 安全中心;账号安全
            screen: privacy
            icon: shield
            wants: [打开安全中心, 我怕钱被盗刷]
            has:
              - switch: 夜间锁;夜间保护
                enable: [打开夜间锁, 我睡觉时谁也不许动钱]
                disable: [关闭夜间锁, 半夜我也要能付款]
              - field: 单日限额;每日上限
                values: [500, 3000, 10000]
                wants: ["单日限额设为{v}", "一天最多让我花{v}元"]
              - choice: 到账时间;转账到账
                options: {实时: [钱要马上到对方手里], 2小时后: [], 次日: [转的钱隔一天再给对方]}
                wants: ["到账时间改为{v}", "转出去的钱{v}到"]
              - action: 挂失;冻结账户
                wants: [挂失账户, 号被盗了，赶紧把钱锁住]
                asks: 挂失后资金只进不出
                confirm: 立即挂失;确定
          - switch: 收款播报;到账语音
            enable: [开启收款播报, 顾客给了钱就念出来]
            disable: [关掉收款播报, 进账时别出声]
          - switch: 隐藏金额;资产隐藏
            enable: [隐藏金额, 别让旁人瞄到我有多少钱]
            disable: [显示金额, 别用星号挡着数字]
