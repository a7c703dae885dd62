app: 安和医院;安和就医助手
screen: health
has:
  - tab: 挂号;预约挂号
    screen: booking
    icon: health
    wants: [去挂号, 身体不舒服想看大夫]
    has:
      - choice: 院区;就诊院区
        options: {总院: [], 东院区: [], 妇儿院区: [要带孩子看病的那个分院]}
        wants: ["切换到{v}", "我去{v}看"]
      - switch: 只看有号;有号
        enable: [只看有号的, 约满的别显示]
        disable: [取消只看有号, 约满的也列出来]
      - list: 医生
        columns: [姓名, 科室, 挂号费]
        rows: [[方静怡, 皮肤科, ¥25.00], [陆承泽, 骨科, ¥50.00], [秦淑华, 消化内科, ¥35.00], [白宇航, 眼科, ¥15.50], [苏敏, 儿科, ¥25.00]]
        wants: ["看{x}的介绍", "{x}擅长看什么病"]
        search: ["搜医生{v}", "{v}在这儿出诊吗"]
        screen: details
        has:
          - form: 预约;立即挂号
            screen: booking
            submit: 确认预约;提交
            says: 预约成功
            has:
              - field: 日期;就诊日期
                values: [1月6日, 2027-01-12]
              - choice: 时段;就诊时段
                options: {上午: [], 下午: []}
              - field: 症状;病情描述
                values: [疼了三天，夜里加重, 吃药两周后复查]
            wants: ["挂{x}{日期}{时段}的号", "{日期}想找{x}看看，{症状}"]
          - switch: 关注;收藏医生
            enable: ["关注{x}", "{x}看得好，下回还找"]
            disable: ["取消关注{x}", "以后不找{x}了"]
  - tab: 报告;查报告
    screen: health
    icon: document
    wants: [查报告, 化验结果出来没]
    has:
      - list: 报告
        columns: [项目, 日期]
        rows: [[血常规, 12月29日], [肝功能, 12月29日], [胸部CT, 12月14日], [心电图, 11月20日], [腹部彩超, 10月8日]]
        wants: ["看{x}报告", "我的{x}正常吗"]
        screen: details
        has:
          - action: 下载;保存到手机
            wants: ["下载{x}报告", "{x}的单子我要存一份"]
            says: 已保存
          - fact: 审核医生;审核人
            values: [钱卫东, 夏琳]
            wants: ["查{x}的审核医生", "{x}是谁签的字"]
            questions: ["{x}由谁审核？"]
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进个人中心, 看看我的就医资料]
    has:
      - page: 我的预约;挂号记录
        screen: booking
        wants: [查看我的预约, 我约的是哪天]
        has:
          - fact: 排队序号;候诊号
            values: [17号, 32号]
            wants: [查排队序号, 看看我排第几]
            questions: [我是几号？]
          - action: 报到;线上签到
            wants: [线上报到, 我到诊室门口了]
            says: 请等候叫号
          - action: 退号;取消预约
            wants: [把号退了, 病好了，不去了]
            asks: 挂号费将原路退回
            confirm: 退号;确定
      - form: 添加就诊人;绑定家人
        screen: form
        icon: add_person
        submit: 绑定;保存
        has:
          - field: 姓名;患者姓名
            values: [田守义, 田果果]
          - field: 手机号;联系电话
            values: [13835106742, 15103519926]
          - choice: 关系;与本人关系
            options: {父母: [], 子女: [], 配偶: []}
        wants: ["添加就诊人{姓名}，关系{关系}", "要带{姓名}看病，先建档，电话{手机号}"]
      - form: 住院预交;押金充值
        screen: transfer
        submit: 缴纳;确认支付
        has:
          - field: 住院号;病案号
            values: [ZY260418, ZY261137]
          - field: 金额;预交金额
            values: [3000, 1250.50]
        wants: ["给{住院号}预交{金额}元", "护士说{住院号}欠费了，补{金额}"]
      - page: 设置;更多
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 消息提醒;通知
            screen: notifications
            wants: [管理消息提醒, 看看医院会通知我什么]
            has:
              - switch: 叫号提醒;候诊提醒
                enable: [开启叫号提醒, 快轮到我时说一声]
                disable: [关闭叫号提醒, 我自己盯着大屏]
              - switch: 用药提醒;服药提醒
                enable: [打开用药提醒, 我总忘了吃药]
                disable: [关掉用药提醒, 疗程结束了，别催了]
          - choice: 费别;结算方式
            options: {医保: [看病刷社保卡], 自费: [全部自己掏钱]}
            wants: ["费别改为{v}", "以后按{v}结算"]
          - field: 过敏史;药物过敏
            values: [青霉素, 磺胺类药物]
            wants: ["过敏史填{v}", "让大夫知道我不能用{v}"]
          - switch: 长辈模式;大字版
            enable: [开启长辈模式, 字太小老人看不清]
            disable: [退出长辈模式, 恢复正常字号]
          - action: 退出登录;退出
            wants: [退出登录, 这是别人的手机，把我的号下了]
