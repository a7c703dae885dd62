app: 职遇;好岗招聘
screen: jobs
has:
  - tab: 职位;找工作
    screen: jobs
    icon: work
    wants: [看看职位, 我想换份差事]
    has:
      - page: 筛选;条件
        screen: filter
        at: bar
        wants: [筛选职位, 太杂了，缩小范围]
        has:
          - choice: 经验;工作年限
            options: {应届: [我刚毕业], 1至3年: [], 5年以上: [找要老手的岗]}
            wants: ["经验选{v}", "看要求{v}的"]
          - switch: 双休;周末双休
            enable: [只看双休, 周六不想上班]
            disable: [不限双休, 大小周也能接受]
      - list: 职位
        columns: [名称, 公司, 薪资]
        rows: [[行政专员, 禾川科技, 6-8K], [前端工程师, 云杉网络, 15-22K], [仓储主管, 通远物流, 9-12K], [平面设计, 明砚文化, 8-11K], [成本会计, 鼎立机械, 7-10K]]
        wants: ["查看{x}", "{x}有什么要求"]
        search: ["搜{v}", "哪里在招{v}"]
        screen: details
        has:
          - action: 投递;投简历
            wants: ["投递{x}", "我想应聘{x}"]
            says: 投递成功
          - switch: 收藏;感兴趣
            enable: ["收藏{x}", "{x}先留着考虑"]
            disable: ["取消收藏{x}", "{x}不考虑了"]
  - tab: 面试;日程
    screen: calendar
    icon: calendar
    wants: [查看面试, 哪些公司约了我]
    has:
      - list: 面试邀请
        columns: [公司, 日期, 方式]
        rows: [[北辰教育, 1月5日, 现场], [蓝湾传媒, 1月6日, 视频], [嘉木家居, 1月8日, 现场], [远帆贸易, 1月11日, 电话], [知微数据, 1月13日, 视频]]
        each:
          - action: 接受;同意
            wants: ["接受{x}的面试", "告诉{x}我会准时到"]
          - action: 婉拒;拒绝
            wants: ["婉拒{x}", "{x}那边我不去了"]
            asks: 确定拒绝该邀请？
            confirm: 确定;拒绝
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开个人页, 看看我的账号]
    has:
      - page: 在线简历;我的简历
        screen: edit_profile
        icon: document
        wants: [打开在线简历, 我的履历该更新了]
        has:
          - choice: 求职状态;当前状态
            options: {随时到岗: [我已经离职了], 考虑机会: [还在上班，骑驴找马], 暂不考虑: [已经找到下家了]}
            wants: ["状态改为{v}", "让招人的知道我{v}"]
          - field: 期望薪资;期望月薪
            values: [8500, 1.2万]
            wants: ["期望薪资填{v}", "我想一个月拿{v}"]
          - field: 个人优势;自我评价
            values: [做事细致，带过五人团队, 熟悉全盘账务，能独立报税]
            wants: ["个人优势写{v}", "这样介绍我：{v}"]
          - form: 添加经历;工作经历
            screen: form
            submit: 保存;完成
            has:
              - field: 公司;公司名称
                values: [晨光食品, 博远咨询]
              - field: 岗位;职位名称
                values: [采购助理, 客户经理]
              - field: 入职;入职时间
                values: [2021-07, 2023年3月]
            wants: ["添加经历：{公司}，{岗位}", "我{入职}起在{公司}做{岗位}，补上"]
      - action: 刷新简历;简历刷新
        wants: [刷新简历, 让招人的先看到我]
        says: 已刷新
      - fact: 谁看过我;被查看
        values: [23次, 108次]
        wants: [查被查看次数, 有多少人留意过我]
        questions: [我被看过几次？]
      - page: 设置;账号设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - page: 隐私保护;隐私
            screen: privacy
            wants: [打开隐私保护, 跳槽的事得保密]
            has:
              - field: 屏蔽公司;屏蔽企业
                values: [宏达实业, 金桥软件]
                wants: ["屏蔽{v}", "别让{v}发现我在找工作"]
              - switch: 隐藏简历;简历保密
                enable: [隐藏简历, 谁都别搜到我]
                disable: [公开简历, 让企业能搜到我]
              - switch: 猎头联系;接受猎头
                enable: [允许猎头联系, 中间人推荐的机会也要]
                disable: [拒绝猎头联系, 只跟用人单位直接谈]
          - page: 通知;通知与提醒
            screen: notifications
            wants: [管理通知, 消息太多要理一理]
            has:
              - switch: 已读提醒;查看通知
                enable: [开启已读提醒, 人家看了我的材料就告诉我]
                disable: [关闭已读提醒, 看没看不用跟我说]
              - choice: 职位推送;推荐频率
                options: {每天: [], 每周: [七天发一回就够], 从不: [别再给我荐岗了]}
                wants: ["职位推送设为{v}", "新岗位{v}发给我"]
          - field: 招呼语;开场白
            values: [您好，我对这个岗位很感兴趣, 您好，方便聊聊吗]
            wants: ["招呼语改成{v}", "跟人事第一句说{v}"]
          - action: 切换身份;我要招人
            wants: [切换为招聘者, 我们公司缺人，我来招]
            asks: 切换到招聘者身份？
            confirm: 切换;确定
          - action: 退出登录;退出
            wants: [退出登录, 把我的号下了]
