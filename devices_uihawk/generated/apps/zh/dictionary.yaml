app: 词海通;口袋词典
screen: translate
has:
  - tab: 查词;词典
    screen: translate
    icon: search
    wants: [去查词, 有个单词不认识]
    has:
      - action: 拍照查词;拍照取词
        icon: camera
        at: bar
        wants: [拍照查词, 用镜头认书上的单词]
      - list: 词条
        columns: [单词, 释义]
        rows: [[resilient, 有韧性的], [harvest, 收获], [ambiguous, 模棱两可的], [invoice, 发票], [commute, 通勤]]
        wants: ["看{x}的释义", "{x}是什么意思"]
        search: ["查一下{v}", "{v}怎么解释"]
        screen: translate
        has:
          - action: 发音;朗读
            wants: ["播放{x}的发音", "{x}怎么念"]
          - switch: 加入生词本;收藏
            enable: ["把{x}加入生词本", "{x}我老忘，记下来"]
            disable: ["把{x}移出生词本", "{x}我已经会了"]
          - page: 例句;双语例句
            screen: learning
            wants: ["看{x}的例句", "{x}在句子里怎么用"]
          - form: 笔记;添加笔记
            submit: 保存
            has:
              - field: 内容
                values: [重音在第二个音节, 去年真题阅读里出现过]
            wants: ["给{x}加笔记{内容}", "在{x}旁边注上{内容}"]
  - tab: 翻译
    screen: translate
    icon: translate
    wants: [打开翻译, 有整段话要译]
    has:
      - form: 文本翻译;输入文字
        submit: 翻译
        has:
          - field: 原文
            values: [请问最近的地铁站怎么走？, 这批货共重12.5吨。]
          - choice: 目标语言;译为
            options: {英语: [], 日语: [], 韩语: [], 法语: []}
        wants: ["把{原文}译成{目标语言}", "{原文}用{目标语言}怎么说"]
      - action: 对话翻译;同声传译
        icon: microphone
        wants: [开始对话翻译, 我要和外国人当面聊]
  - tab: 背单词;学习
    screen: learning
    icon: school
    wants: [去背单词, 今天的词还没记]
    has:
      - action: 开始复习;复习
        wants: [开始复习, 把昨天学的过一遍]
      - field: 每日新词;每日计划
        values: ["20", "35", "50"]
        wants: ["每日新词设为{v}个", "我一天想学{v}个"]
      - list: 词书
        columns: [名称, 词数]
        rows: [[四级核心, 2607], [考研必备, 5493], [高考高频, 1200], [商务英语, 1850], [旅行口语, 640]]
        wants: ["看{x}的词表", "{x}收了哪些词"]
        each:
          - action: 学这本;设为当前
            wants: ["词书换成{x}", "接下来背{x}"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看个人页]
    has:
      - fact: 词汇量;已掌握
        values: ["4260", "7815"]
        wants: [查词汇量, 看我认识多少词]
        questions: [我掌握了多少单词？]
      - action: 下载离线词库;离线包
        wants: [下载离线词库, 出国没网也要能查]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开词典设置, 改改选项]
        has:
          - page: 发音设置;发音
            screen: sound
            wants: [打开发音设置, 调调单词怎么读]
            has:
              - choice: 默认口音;默认发音
                options: {英音: [我想学伦敦腔], 美音: []}
                wants: ["默认用{v}", "单词都按{v}读"]
              - switch: 自动发音;查词后朗读
                enable: [开启自动发音, 查到就念给我听]
                disable: [关闭自动发音, 在自习室别突然出声]
              - choice: 语速;朗读速度
                options: {慢: [读得我跟不上], 正常: [], 快: []}
                wants: ["语速调为{v}", "用{v}速度念"]
          - page: 查词设置;通用
            screen: settings
            wants: [打开查词设置, 调整取词的方式]
            has:
              - switch: 复制查词;剪贴板取词
                enable: [开启复制查词, 一拷贝就弹出意思]
                disable: [关闭复制查词, 拷贝时别弹框]
              - switch: 英英释义;显示英文解释
                enable: [显示英英释义, 想看原汁原味的解释]
                disable: [隐藏英英释义, 只要中文意思]
              - action: 清空查词历史;清除历史
                asks: 清空全部查词历史？
                confirm: 清空
                wants: [清空查词历史, 以前搜过的都抹掉]
          - section: 消息通知;提醒
            has:
              - field: 学习提醒;提醒时间
                values: ["07:20", "21:30"]
                wants: ["学习提醒设在{v}", "每天{v}催我背词"]
              - switch: 每日一句
                enable: [订阅每日一句, 天天给我发条英文格言]
                disable: [关闭每日一句, 别再发格言了]
              - switch: 课程推荐;课程优惠
                enable: [接收课程推荐, 有好课告诉我]
                disable: [关闭课程推荐, 别向我卖课]
