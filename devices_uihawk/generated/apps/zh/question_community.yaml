app: 问渠;答岛
screen: feed
has:
  - tab: 首页;推荐
    screen: feed
    icon: home
    wants: [回首页, 看点长见识的]
    has:
      - list: 回答
        columns: [问题, 答主, 赞同]
        rows: [[怎样挑选二手车, 修车老范, 3842], [猫为什么爱钻纸箱, 兽医小叶, 1.1万], [三十岁转行晚吗, 半路出家, 6207], [古人怎么避暑, 青简, 2519], [如何开始存钱, 算盘姑娘, 9340]]
        wants: ["看{x}的回答", "我也想知道{x}"]
        search: ["搜索{v}", "有人问过{v}吗"]
        screen: details
        has:
          - switch: 赞同
            enable: ["赞同{x}的回答", "{x}答得在理，顶一下"]
            disable: ["取消赞同{x}", "收回我给{x}投的票"]
          - choice: 收藏;加入收藏夹
            icon: star
            options: {生活经验: [], 职场: [], 冷知识: []}
            wants: ["把{x}收藏到{v}", "{x}存进{v}里"]
          - menu: overflow
            has:
              - action: 没有帮助;反对
                wants: ["标记{x}没有帮助", "{x}那篇答非所问"]
              - action: 生成长图;图片分享
                wants: ["把{x}生成长图", "{x}做成一张图发人"]
  - tab: 等你答;回答
    screen: feed
    icon: edit
    wants: [看待回答的问题, 有什么我能帮着解答的]
    has:
      - list: 问题
        columns: [标题, 回答数]
        rows: [[阳台适合种什么菜, 14], [新手怎么练游泳, 37], [租房要注意什么, 126], [哪些书值得重读, 208], [面包为何发不起来, 6]]
        wants: ["打开问题{x}", "{x}具体问的啥"]
        has:
          - form: 写回答;回答
            screen: compose
            submit: 发布
            has:
              - field: 正文;内容
                values: [建议从最简单的开始，别贪多。, 我试过三次，关键是有耐心。]
            wants: ["回答{x}：{正文}", "告诉问{x}的人{正文}"]
          - switch: 关注问题;关注
            enable: ["关注{x}", "{x}有人答了叫我"]
            disable: ["取消关注{x}", "{x}我不想再跟了"]
          - action: 邀请回答;邀请
            wants: ["邀请人回答{x}", "找个懂行的来说说{x}"]
  - form: 提问;提个问题
    screen: compose
    icon: add
    at: floating
    submit: 发布问题;发布
    has:
      - field: 标题;问题
        values: [89.5平米装修要花多少钱？, 孩子不爱吃饭怎么办？]
      - choice: 话题;添加话题
        options: {生活: [], 家居: [], 育儿: []}
    wants: ["提问：{标题}", "到{话题}下请教大家{标题}"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看个人主页]
    has:
      - page: 创作中心;创作者中心
        screen: reports
        icon: chart
        wants: [进创作中心, 我写的东西反响如何]
        has:
          - fact: 本月收益;收益
            values: [236.80元, 18.45元]
            wants: [查本月收益, 看写东西挣了多少]
            questions: [这个月收益多少？]
          - page: 草稿箱;草稿
            screen: notes
            wants: [打开草稿箱, 找写了一半的那篇]
      - field: 一句话介绍;简介
        values: [十年结构工程师, 爱做饭的语文老师]
        wants: ["介绍改成{v}", "名字后面标上{v}"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 改改选项]
        has:
          - page: 消息通知;推送设置
            screen: notifications
            wants: [看通知设置, 提醒太多了想管管]
            has:
              - switch: 邀请回答;回答邀请
                enable: [接收回答邀请, 有人请我答题就说一声]
                disable: [关闭回答邀请, 别再喊我答题]
              - switch: 赞同与收藏;获赞通知
                enable: [开启赞同通知, 有人认可我就告诉我]
                disable: [关闭赞同通知, 被人顶了不用说]
              - switch: 每周精选
                enable: [订阅每周精选, 七天给我汇总一次好文]
                disable: [退订每周精选, 好文汇总别发了]
          - page: 隐私;隐私中心
            screen: privacy
            wants: [看隐私选项, 不想被熟人看到动向]
            has:
              - switch: 隐藏动态;隐藏我的赞同
                enable: [隐藏我的动态, 别让人看见我顶过啥]
                disable: [公开我的动态, 我顶过的可以给人看]
              - switch: 陌生人私信;接收陌生人消息
                enable: [接收陌生人私信, 不认识的也能找我]
                disable: [拒收陌生人私信, 不认识的别来找我]
          - section: 创作;内容设置
            has:
              - choice: 转载许可;转载设置
                options: {允许转载: [], 付费转载: [搬我的文章得给钱], 禁止转载: [谁也不许搬我的文章]}
                wants: ["设为{v}", "我写的一律{v}"]
              - switch: 赞赏;接受赞赏
                enable: [开启赞赏, 让读者能给我打钱]
                disable: [关闭赞赏, 我不收读者的钱]
          - choice: 外观;深色模式
            options: {浅色: [], 深色: [晚上看太刺眼], 跟随系统: []}
            wants: ["外观设为{v}", "界面配色用{v}"]
