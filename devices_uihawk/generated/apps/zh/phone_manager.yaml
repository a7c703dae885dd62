app: 安心管家;手机卫士
screen: storage
has:
  - action: 一键优化;立即优化
    icon: magic
    says: 优化完成
    wants: [一键优化, 手机有点卡，收拾一下]
  - fact: 体检得分;评分
    values: [86分, 97分]
    wants: [看体检得分, 手机状态怎么样]
    questions: [手机现在多少分？]
  - page: 垃圾清理;清理加速
    screen: storage
    icon: sweep
    wants: [打开垃圾清理, 内存不够用了]
    has:
      - list: 垃圾项
        columns: [类别, 大小]
        rows: [[应用缓存, 2.31GB], [无用安装包, 684MB], [卸载残留, 127.5MB], [过期截图, 356MB], [系统日志, 48.2MB]]
        wants: ["看{x}明细", "{x}占了多少"]
        each:
          - action: 清理;删除
            says: 已清理
            wants: ["清理{x}", "{x}都不要了"]
  - page: 病毒查杀;安全扫描
    screen: privacy
    icon: shield
    wants: [打开病毒查杀, 担心手机中毒]
    has:
      - action: 全盘扫描;开始扫描
        wants: [全盘扫描, 里里外外查一遍有没有木马]
      - switch: 安装监控;安装时检测
        enable: [开启安装监控, 新软件先验一验]
        disable: [关闭安装监控, 装东西时别检查]
  - page: 骚扰拦截;防骚扰
    screen: calls
    icon: block
    wants: [看骚扰拦截, 哪些电话被挡了]
    has:
      - list: 拦截记录
        columns: [号码, 标记, 时间]
        rows: [[17109283365, 贷款推销, "10:21"], [021-31580042, 房产中介, 昨天], [16522704819, 疑似诈骗, 昨天], [13046619270, 快递送餐, 周一], [010-53927716, 保险, 4月8日]]
        wants: ["看{x}的拦截详情", "{x}为什么被挡"]
        each:
          - action: 加入白名单;信任
            wants: ["把{x}加入白名单", "{x}是熟人，以后放行"]
      - page: 拦截规则;规则
        screen: settings
        icon: settings
        at: bar
        wants: [改拦截规则, 我来定挡哪些]
        has:
          - switch: 拦截境外来电;境外号码
            enable: [拦截境外来电, 国外打来的一律不接]
            disable: [不拦境外来电, 孩子在国外，得打得进来]
          - form: 添加关键词;短信关键词
            submit: 添加
            has:
              - field: 关键词
                values: [低息贷款, 恭喜中奖]
            wants: ["屏蔽含{关键词}的短信", "写着{关键词}的信息别让我看到"]
  - page: 流量管理;流量监控
    screen: network
    icon: chart
    wants: [打开流量管理, 这个月上网用超没有]
    has:
      - fact: 本月已用;已用流量
        values: [14.72GB, 6.08GB]
        wants: [查本月流量, 看套餐耗了多少]
        questions: [这个月用了多少流量？]
      - form: 套餐设置;设置套餐
        submit: 保存
        has:
          - field: 总量;套餐流量
            values: [30GB, 12.5GB]
          - field: 结算日;起始日
            values: [1日, 15日]
        wants: ["套餐设为{总量}，结算日{结算日}", "我每月有{总量}，从{结算日}算起"]
      - choice: 超额后;超限操作
        options: {仅提醒: [], 自动断网: [用完就掐掉，别多扣钱]}
        wants: ["超额后{v}", "套餐用光时{v}"]
  - page: 应用管控;应用管理
    screen: apps
    icon: grid
    wants: [打开应用管控, 管管那些软件]
    has:
      - list: 应用
        columns: [名称, 耗电]
        rows: [[趣拍, 18.3%], [星际棋, 11.6%], [省钱购, 7.4%], [邻语, 6.9%], [计步器, 2.1%]]
        wants: ["看{x}的详情", "{x}费不费电"]
        has:
          - switch: 自启动;允许自启动
            enable: ["允许{x}自启动", "开机就让{x}跑起来"]
            disable: ["禁止{x}自启动", "别让{x}偷偷运行"]
          - switch: 应用锁;加锁
            enable: ["给{x}加锁", "进{x}得先输密码"]
            disable: ["解除{x}的应用锁", "进{x}不用密码了"]
  - page: 设置
    screen: settings
    icon: settings
    at: bar
    wants: [打开管家设置, 改改它的选项]
    has:
      - section: 自动任务;自动优化
        has:
          - choice: 定时清理;清理周期
            options: {每天: [], 每周: [], 从不: [别自作主张删东西]}
            wants: ["清理周期设为{v}", "自动打扫的频率选{v}"]
          - switch: 自动更新病毒库;病毒库更新
            enable: [自动更新病毒库, 要一直认得出最新的木马]
            disable: [不自动更新病毒库, 查毒数据我自己升级]
      - page: 消息通知;提醒
        screen: notifications
        wants: [看通知设置, 它弹得太勤了]
        has:
          - switch: 常驻通知栏;通知栏入口
            enable: [显示常驻通知, 下拉就要看到管家]
            disable: [关闭常驻通知, 别一直挂在顶上]
          - switch: 高温提醒;过热提醒
            enable: [开启高温提醒, 发烫时告诉我]
            disable: [关闭高温提醒, 发烫不用说]
