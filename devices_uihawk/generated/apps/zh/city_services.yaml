app: 临澜通;临澜市民云
screen: menu
has:
  - tab: 办事;服务
    screen: menu
    icon: grid
    wants: [打开办事大厅, 有手续要办]
    has:
      - page: 社保;社会保障
        screen: details
        wants: [查社保, 单位给我交五险了吗]
        has:
          - fact: 缴费月数;累计缴费
            values: [86个月, 142个月]
            wants: [查缴费月数, 养老保险交了多久]
            questions: [累计缴了几个月？]
          - action: 参保证明;开具证明
            wants: [开参保证明, 落户要交一份缴费凭据]
            says: 证明已生成
      - page: 公积金;住房公积金
        screen: bank
        wants: [查公积金, 看看买房能用的那笔钱]
        has:
          - fact: 账户余额;余额
            values: [48260.35元, 9317.80元]
            wants: [查公积金余额, 住房账户攒了多少]
            questions: [公积金还有多少？]
          - form: 提取;申请提取
            screen: form
            submit: 提交;确认提取
            has:
              - choice: 用途;提取原因
                options: {租房: [], 还贷: [], 购房: []}
              - field: 金额;提取金额
                values: [4500, 12680.50]
            wants: ["提取{金额}元用于{用途}", "{用途}缺钱，从公积金取{金额}"]
      - list: 事项
        columns: [名称, 部门, 时限]
        rows: [[居住证签注, 公安局, 1天], [护照换发, 出入境, 7天], [生育登记, 卫健委, 当天], [个体户开业, 市监局, 2天], [老年卡申领, 民政局, 5天]]
        wants: ["看{x}的指南", "{x}要带什么材料"]
        search: ["搜{v}", "{v}在哪办"]
        screen: details
        has:
          - form: 预约;预约取号
            screen: booking
            submit: 确认预约;提交
            says: 预约成功
            has:
              - field: 日期;办理日期
                values: [1月7日, 2027-01-19]
              - choice: 网点;办理地点
                options: {市民中心: [], 城北分厅: [], 高新区大厅: []}
            wants: ["预约{日期}在{网点}办{x}", "我{日期}有空去弄{x}"]
          - switch: 常用;收藏
            enable: ["把{x}加入常用", "{x}以后还要办，记着"]
            disable: ["把{x}移出常用", "{x}以后用不上了"]
  - tab: 互动;民声
    screen: help
    icon: chat
    wants: [打开互动页, 有事想跟政府反映]
    has:
      - form: 随手拍;问题上报
        screen: compose
        submit: 上报;提交
        says: 已转相关部门
        has:
          - field: 地点;事发位置
            values: [解放路与新华街路口, 滨河公园西门]
          - field: 内容;问题描述
            values: [路灯坏了一周，晚上很黑, 井盖松动，有安全隐患]
          - switch: 匿名;匿名提交
        wants: ["上报{地点}的问题：{内容}", "{地点}{内容}，得有人管管"]
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进个人中心, 看看我的市民账号]
    has:
      - page: 证照;卡包
        screen: records
        icon: card
        wants: [查看电子证照, 我绑了哪些证件]
        has:
          - list: 证照
            columns: [名称, 有效期]
            rows: [[身份证, 2036-05-12], [驾驶证, 2029-08-30], [社保卡, 2032-01-15], [居住证, 2027-04-09], [借书证, 2028-10-01]]
            each:
              - action: 亮证;出示
                wants: ["出示{x}", "窗口要看我的{x}"]
              - switch: 到期提醒;换证提醒
                enable: ["开启{x}到期提醒", "{x}快失效时告诉我"]
                disable: ["关闭{x}到期提醒", "别催我换{x}"]
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - choice: 所在区;区县
            options: {江北区: [], 南湖区: [], 高新区: []}
            wants: ["所在区改为{v}", "我搬到{v}了"]
          - page: 订阅;消息订阅
            screen: notifications
            wants: [管理订阅, 挑挑要收的便民消息]
            has:
              - switch: 停水停电;停供通知
                enable: [订阅停水停电通知, 小区要断电先告诉我]
                disable: [退订停水停电通知, 检修断供不用通知我]
              - switch: 限行;尾号限行
                enable: [开启限行提醒, 哪天不能开车告诉我]
                disable: [关闭限行提醒, 车卖了，别再提示尾号]
              - switch: 气象预警;灾害预警
                enable: [接收气象预警, 台风暴雨前通知我]
                disable: [关闭气象预警, 刮风下雨别弹消息]
          - field: 联系电话;手机号
            values: [13587620413, 18057739264]
            wants: ["联系电话改为{v}", "有结果就打{v}"]
          - switch: 关怀模式;长者版
            enable: [开启关怀模式, 给老人用，字大些]
            disable: [退出关怀模式, 换回普通界面]
          - action: 退出登录;退出
            wants: [退出登录, 把我的号下了]
