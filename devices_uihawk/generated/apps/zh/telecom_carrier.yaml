app: 星联营业厅;星联通信
screen: subscription
has:
  - tab: 首页;查询
    screen: bank
    icon: home
    wants: [回首页, 看看号码的概况]
    has:
      - fact: 话费余额;可用话费
        values: [36.82元, 120.05元]
        wants: [查话费余额, 看看快停机了没]
        questions: [还有多少话费？]
      - fact: 剩余流量;通用流量
        values: [8.46GB, 21.3GB]
        wants: [查剩余流量, 这个月还够不够刷视频]
        questions: [流量还剩多少？]
      - form: 充值;交话费
        screen: transfer
        icon: coins
        submit: 立即充值;支付
        says: 充值成功
        has:
          - field: 号码;充值号码
            values: [19925803647, 16620471935]
          - choice: 金额;面额
            options: {30元: [], 50元: [], 100元: []}
        wants: ["给{号码}充{金额}", "{号码}欠费了，交{金额}"]
      - page: 已订业务;业务退订
        screen: records
        wants: [查已订业务, 每月都扣了些什么钱]
        has:
          - list: 业务
            columns: [名称, 月费]
            rows: [[视频彩铃, 6.00元], [天气短信, 2.00元], [语音信箱, 3.00元], [云盘会员, 9.90元], [手机报, 5.00元]]
            each:
              - action: 退订;取消
                wants: ["退订{x}", "{x}从来不用，别扣了"]
                asks: 退订次月生效
                confirm: 退订;确定
  - tab: 办理;服务
    screen: menu
    icon: grid
    wants: [去办业务, 看看能开通些什么]
    has:
      - list: 流量包
        columns: [名称, 流量, 资费]
        rows: [[日租包, 2GB, 3元], [七天包, 10GB, 15元], [夜间包, 20GB, 9.9元], [月度加油包, 15GB, 30元], [假日包, 8GB, 12元]]
        wants: ["了解{x}", "{x}怎么收费"]
        search: ["搜{v}", "有没有{v}"]
        screen: subscription
        has:
          - action: 订购;立即办理
            wants: ["订购{x}", "不够用了，来个{x}"]
            says: 办理成功
      - page: 通话功能;基础功能
        screen: calls
        icon: phone
        wants: [管理通话功能, 调调接打电话的事]
        has:
          - switch: 呼叫等待;来电等待
            enable: [开通呼叫等待, 通着话也别漏掉新来的]
            disable: [取消呼叫等待, 通话时别让人插进来]
          - switch: 国际漫游;境外漫游
            enable: [开通国际漫游, 下周出国也要用这个号]
            disable: [关闭国际漫游, 我已经回国了]
          - field: 呼叫转移;转接号码
            values: [13802965571, 0755-26180934]
            wants: ["呼叫转移到{v}", "找我的都接到{v}去"]
          - page: 骚扰拦截;防骚扰
            screen: privacy
            wants: [设置骚扰拦截, 乱七八糟的电话太多]
            has:
              - switch: 广告推销;营销电话
                enable: [拦截广告推销, 别让卖保险的打进来]
                disable: [不拦截广告推销, 销售的电话我也接]
              - switch: 境外来电;国际来电
                enable: [拦截境外来电, 国外打的一律不接]
                disable: [放行境外来电, 孩子在国外要打给我]
      - form: 宽带报障;宽带报修
        screen: help
        icon: wifi
        submit: 提交;报障
        has:
          - field: 账号;宽带账号
            values: [KD07552814, KD02096637]
          - field: 现象;故障现象
            values: [光猫亮红灯，上不了网, 每到晚上就频繁掉线]
        wants: ["宽带{账号}报障：{现象}", "{账号}出问题了，{现象}，派人来"]
  - tab: 我的;账户
    screen: profile
    icon: profile
    wants: [打开我的账户, 看看机主信息]
    has:
      - form: 登录;服务密码登录
        screen: sign_in
        submit: 登录;确定
        has:
          - field: 手机号;号码
            values: [19907553182, 16675209418]
          - field: 密码;服务密码
            values: [583920, 147662]
        wants: ["登录{手机号}，密码{密码}", "用{手机号}和{密码}进我的账户"]
      - action: 挂失;紧急停机
        wants: [挂失号码, 手机丢了，快把卡停掉]
        asks: 挂失后暂停通信服务
        confirm: 挂失;确定
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - switch: 流量封顶;超量断网
            enable: [开启流量封顶, 用超了就断，别多扣钱]
            disable: [解除流量封顶, 超了也让我继续上网]
          - field: 余额预警;提醒阈值
            values: [10, 25.5]
            wants: ["余额预警设为{v}元", "话费不到{v}块就告诉我"]
          - choice: 账单投递;账单方式
            options: {短信: [], 邮件: [每月明细发我信箱], 不投递: [每月明细别再发了]}
            wants: ["账单投递选{v}", "月结单改为{v}"]
          - action: 清理缓存;清除缓存
            wants: [清理缓存, 腾点手机空间]
            says: 清理完成
