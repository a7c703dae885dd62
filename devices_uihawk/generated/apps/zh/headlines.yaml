app: 晨闻;天下速览
screen: news
has:
  - tab: 首页;要闻
    screen: news
    icon: home
    wants: [看首页新闻, 今天出了什么事]
    has:
      - page: 频道管理;全部频道
        screen: choose
        icon: menu
        at: bar
        wants: [管理频道, 改改顶上那排栏目]
        has:
          - switch: 财经
            enable: [添加财经频道, 我想看股市消息]
            disable: [移除财经频道, 股市的事我不关心]
          - switch: 娱乐
            enable: [添加娱乐频道, 想看明星动态]
            disable: [移除娱乐频道, 不想看明星八卦]
          - field: 本地城市;本地
            values: [合肥, 洛阳, 佛山]
            wants: ["本地频道切到{v}", "我想看{v}当地的事"]
      - list: 文章
        columns: [标题, 来源, 时间]
        rows: [[地铁六号线月底开通, 城市晚报, 12分钟前], [春茶价格回落, 农业观察, 1小时前], [古墓出土漆器百件, 文博周刊, 3小时前], [青年队点球夺冠, 赛场快讯, 昨天], [新型电池投产, 科技前哨, 昨天]]
        wants: ["阅读{x}", "{x}是怎么回事"]
        search: ["搜{v}的新闻", "{v}有什么新消息"]
        screen: news
        has:
          - switch: 收藏
            enable: ["收藏{x}", "{x}留着回头细看"]
            disable: ["取消收藏{x}", "{x}不用存了"]
          - action: 听新闻;听全文
            at: bar
            wants: ["朗读{x}", "我在开车，把{x}念出来"]
          - form: 写评论;评论
            screen: reviews
            submit: 发布
            has:
              - field: 内容
                values: [盼了好久，终于等到了。, 希望能有后续报道。]
            wants: ["评论{x}：{内容}", "在{x}底下留言{内容}"]
          - menu: overflow
            has:
              - action: 分享;转发
                wants: ["分享{x}", "让家里人也看看{x}"]
              - action: 屏蔽来源;不看此作者
                wants: ["屏蔽{x}的来源", "写{x}的那家别再出现"]
              - choice: 内容反馈;举报
                options: {标题夸张: [], 旧闻重发: [], 与事实不符: []}
                wants: ["举报{x}{v}", "{x}有问题，属于{v}"]
  - tab: 热榜;热点
    screen: news
    icon: fire
    wants: [看热榜, 大家都在关心什么]
    has:
      - list: 热点
        columns: [话题, 热度]
        rows: [[假期车票开售, 982.4万], [北方大范围降温, 756.1万], [熊猫双胞胎亮相, 603.8万], [油价今晚调整, 418.5万], [马拉松报名, 277.2万]]
        wants: ["看热点{x}", "{x}为什么火了"]
        each:
          - switch: 追踪;关注进展
            enable: ["追踪{x}", "{x}有后续告诉我"]
            disable: ["取消追踪{x}", "{x}的后续不用说了"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看个人中心]
    has:
      - page: 阅读历史;历史
        screen: history
        icon: history
        wants: [看阅读历史, 找早上读过的那篇]
      - form: 我要爆料;爆料
        submit: 提交
        says: 已收到线索
        has:
          - field: 线索;内容
            values: [幸福路的路灯坏了半个月, 河边有人倾倒建筑垃圾]
          - field: 联系电话;手机号
            values: [13955160278, 15037924416]
        wants: ["爆料{线索}，电话{联系电话}", "告诉记者{线索}"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 改改软件选项]
        has:
          - section: 阅读;通用
            has:
              - choice: 字体大小;正文字号
                options: {小: [], 中: [], 特大: [老花眼看不清]}
                wants: ["字体设为{v}", "文章用{v}号字"]
              - switch: 省流模式;无图模式
                enable: [开启省流模式, 只看字不要图]
                disable: [关闭省流模式, 配图都显示出来]
              - switch: 列表显示摘要;摘要
                enable: [显示摘要, 不点进去也想知道大意]
                disable: [隐藏摘要, 光列标题就行]
          - page: 推送设置;消息通知
            screen: notifications
            wants: [打开推送设置, 弹的消息太多了]
            has:
              - switch: 突发要闻;重大新闻
                enable: [接收突发要闻, 出大事马上告诉我]
                disable: [关闭要闻推送, 出大事也别弹]
              - choice: 推送频率;推送数量
                options: {较少: [一天一两条就够], 适中: [], 较多: []}
                wants: ["推送频率选{v}", "给我发的量改成{v}"]
          - page: 隐私设置;隐私
            screen: privacy
            wants: [看隐私设置, 它收集了我什么]
            has:
              - switch: 个性化推荐
                enable: [开启个性化推荐, 按我的口味挑文章]
                disable: [关闭个性化推荐, 别猜我喜欢什么]
              - switch: 个性化广告;程序化广告
                enable: [开启个性化广告, 推销也挑我用得上的]
                disable: [关闭个性化广告, 别拿我的记录来推销]
          - fact: 当前版本;版本号
            values: [9.3.2, 10.0.6]
            wants: [查当前版本, 看装的是不是新的]
            questions: [软件版本是多少？]
