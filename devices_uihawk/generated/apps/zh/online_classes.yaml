app: 知岸课堂;青藤网课
screen: learning
has:
  - tab: 选课;发现
    screen: learning
    icon: school
    wants: [去选课, 想学点新东西]
    has:
      - switch: 只看免费;免费课
        enable: [只看免费课, 不想花钱学]
        disable: [取消只看免费, 收钱的也看看]
      - list: 课程
        columns: [名称, 讲师, 价格]
        rows: [[零基础素描, 温老师, ¥99], [初级会计精讲, 高老师, ¥399], [日语入门, 宋老师, ¥49.90], [手机摄影, 黎老师, 免费], [公文写作, 任老师, ¥129]]
        wants: ["了解{x}", "{x}都教些什么"]
        search: ["搜{v}", "有教{v}的吗"]
        screen: product
        has:
          - action: 试听;免费试看
            wants: ["试听{x}", "先感受下{x}讲得怎样"]
          - action: 报名;立即加入
            wants: ["报名{x}", "我决定学{x}了"]
            asks: 确认报名该课程？
            confirm: 确认;报名
  - tab: 学习;我的课程
    screen: learning
    icon: book
    wants: [打开学习页, 我报过哪些班]
    has:
      - action: 打卡;今日打卡
        wants: [学习打卡, 记下我今天学过了]
        says: 打卡成功
      - list: 在学课程
        columns: [名称, 进度]
        rows: [[线性代数, 62%], [英语口语, 35%], [表格函数, 88%], [教育心理学, 14%], [硬笔行书, 47%]]
        wants: ["进入{x}", "{x}我学到哪了"]
        each:
          - switch: 置顶;优先
            enable: ["置顶{x}", "{x}放最前面"]
            disable: ["取消置顶{x}", "{x}不用排第一了"]
        screen: video
        has:
          - action: 缓存;离线下载
            wants: ["缓存{x}", "没网时也想看{x}"]
            says: 已加入下载
          - form: 提问;问老师
            screen: compose
            submit: 提交;发送
            has:
              - field: 问题;问题内容
                values: [第三节的例题能再讲一遍吗, 课后练习的答案在哪里]
              - switch: 匿名;匿名提问
            wants: ["在{x}里提问：{问题}", "问问{x}的老师{问题}"]
          - menu: overflow
            has:
              - action: 退课;退出课程
                wants: ["退掉{x}", "{x}我学不下去了"]
                asks: 学习进度将被清除
                confirm: 退课;确定
  - tab: 我的;账号
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看个人账号]
    has:
      - form: 注册;新用户注册
        screen: sign_up
        submit: 注册;立即注册
        has:
          - field: 手机号;手机
            values: [15727380164, 13260459982]
          - field: 密码;设置密码
            values: [Xuexi2027, Shang8an66]
        wants: ["用{手机号}注册，密码{密码}", "我还没号，拿{手机号}开一个，口令{密码}"]
      - fact: 学习时长;累计时长
        values: [46.5小时, 128小时]
        wants: [查学习时长, 看看我下了多少功夫]
        questions: [我一共学了多久？]
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 播放;播放设置
            screen: settings
            wants: [打开播放设置, 调调视频怎么放]
            has:
              - choice: 倍速;默认倍速
                options: {0.75倍: [老师讲太快跟不上], 正常: [], 1.5倍: [老师说话太慢了]}
                wants: ["倍速设为{v}", "用{v}速度听课"]
              - switch: 后台播放;熄屏听课
                enable: [允许后台播放, 锁了屏也想接着听]
                disable: [关闭后台播放, 切出去就停下]
              - switch: 自动连播;连续播放
                enable: [开启自动连播, 一节完了直接下一节]
                disable: [关闭自动连播, 每节放完就停]
              - switch: 字幕;显示字幕
                enable: [显示字幕, 老师口音重，要配文字]
                disable: [关掉字幕, 底下的字挡板书了]
          - page: 下载;缓存设置
            screen: storage
            wants: [打开下载设置, 管管离线视频怎么存]
            has:
              - choice: 清晰度;下载画质
                options: {流畅: [文件越小越好], 高清: [], 超清: [板书要看得最清楚]}
                wants: ["下载清晰度选{v}", "离线视频存{v}的"]
              - switch: 流量下载;移动网络下载
                enable: [允许流量下载, 没有WiFi也照样存]
                disable: [禁止流量下载, 连上WiFi再存]
              - action: 删除已看;清理已学
                wants: [删除已看视频, 学完的别占地方]
                says: 已清理
          - field: 提醒时间;学习提醒
            values: ["20:30", "07:15"]
            wants: ["提醒时间改为{v}", "每天{v}叫我上课"]
          - switch: 护眼模式;护眼
            enable: [打开护眼模式, 看久了眼睛酸]
            disable: [关闭护眼模式, 屏幕发黄不习惯]
          - switch: 直播提醒;开播通知
            enable: [开启直播提醒, 老师上线了叫我]
            disable: [关闭直播提醒, 我只看回放，不用叫]
