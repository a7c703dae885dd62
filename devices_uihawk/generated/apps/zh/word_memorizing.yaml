app: 词芽;拾词岛
screen: learning
has:
  - tab: 学习;背词
    screen: learning
    icon: book
    wants: [回到学习页, 看今天的背词任务]
    has:
      - fact: 待复习;今日需复习
        values: [46词, 112词]
        wants: [查待复习的词数, 看看还有多少词要温习]
        questions: [今天还要复习多少个词？]
      - action: 打卡;今日签到
        icon: check_in
        wants: [完成今日打卡, 今天背完了，签个到]
        says: 打卡成功
      - choice: 当前词书;切换词书
        options: {四级核心: [我要备考四级], 考研必备: [换成考研究生用的词书], 商务英语: [改背职场上用的词], 高考高频: []}
        wants: ["词书切换为{v}", "接下来背{v}"]
  - tab: 生词本;单词本
    screen: records
    icon: bookmark
    wants: [打开生词本, 看我收集的生词]
    has:
      - form: 添加生词;录入单词
        icon: add
        at: bar
        adds: 生词
        submit: 加入;保存
        has:
          - field: 单词;拼写
            values: [meadow, reluctant, thrive]
          - field: 释义;中文意思
            values: [草地, 不情愿的, 茁壮成长]
          - choice: 分组;所属分组
            options: {阅读: [], 听力: [], 写作: []}
        wants: ["添加生词{单词}", "记下{单词}，意思是{释义}", "往{分组}组里录入{单词}，释义写{释义}"]
      - list: 生词
        columns: [单词, 释义, 分组]
        rows: [[abundant, 丰富的, 写作], [fragile, 易碎的, 阅读], [commute, 通勤, 听力], [vague, 模糊的, 阅读], [persuade, 说服, 写作], [deposit, 押金, 听力]]
        wants: ["查看生词{x}", "看{x}的详细解释"]
        search: ["在生词本里搜{v}", "找找我记没记过{v}"]
        edit: {单词: ["把{x}的拼写改成{v}", "{x}录错了，应该是{v}"], 释义: ["{x}的释义改为{v}", "{x}的中文意思写成{v}"], 分组: ["把{x}移到{v}组", "{x}归到{v}里"]}
        screen: translate
        has:
          - switch: 已掌握;标为熟词
            enable: ["把{x}标为已掌握", "{x}我已经背熟了"]
            disable: ["取消{x}的已掌握标记", "{x}又忘了，别算熟词"]
          - action: 发音;朗读
            icon: volume
            wants: ["播放{x}的发音", "听听{x}怎么读"]
          - action: 删除;移出生词本
            icon: delete
            at: bar
            wants: ["删除生词{x}", "生词本里不用留{x}了"]
            asks: 删除后该词的学习记录也会清除
            confirm: 删除;确定
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进入个人中心, 看我的主页]
    has:
      - fact: 累计学词;已学单词
        values: [1836, 4207]
        wants: [查累计学词数, 看我总共背了多少]
        questions: [一共学过多少个单词？]
      - page: 设置;应用设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用的选项]
        has:
          - page: 学习设置;背词偏好
            screen: settings
            wants: [进入学习设置, 调整背词的方式]
            has:
              - field: 每日新词;每天新学词数
                values: [15, 35, 60]
                wants: ["每日新词设为{v}", "以后一天学{v}个新单词"]
              - choice: 学习顺序;出词顺序
                options: {字母顺序: [单词从A到Z出], 随机乱序: [把单词打乱了背], 词频优先: [最常考的词先背]}
                wants: ["学习顺序改为{v}", "按{v}出词"]
              - switch: 拼写测试;学后默写
                enable: [开启拼写测试, 每组学完让我默写一遍]
                disable: [关掉拼写测试, 学完不用默写]
          - page: 发音设置;声音
            screen: sound
            wants: [打开发音设置, 调整单词朗读的选项]
            has:
              - choice: 口音;发音类型
                options: {美音: [用美式发音读单词], 英音: [我想听英国口音]}
                wants: ["口音换成{v}", "单词用{v}来读"]
              - switch: 自动发音;自动朗读
                detail: 单词出现时播放读音
                enable: [打开自动发音, 单词一出来就念给我听]
                disable: [关闭自动发音, 我不点就别念单词]
          - field: 提醒时间;每日提醒
            values: ["07:20", "21:45"]
            wants: ["提醒时间改到{v}", "每天{v}叫我背单词"]
          - action: 重置进度;清空学习记录
            wants: [重置学习进度, 这本词书我要从头再背]
            asks: 当前词书的进度将归零
            confirm: 重置;确定
      - form: 加入小组;组队背词
        submit: 加入;申请
        has:
          - field: 邀请码;小组口令
            values: [CY5821, 早起背词]
        wants: ["用{邀请码}加入小组", "同学喊我一起背，口令是{邀请码}"]
