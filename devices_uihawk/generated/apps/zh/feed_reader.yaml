app: 拾穗阅读;聚源
screen: news
has:
  - tab: 文章;时间线
    screen: feed
    icon: news
    wants: [切到文章页, 看看有什么更新]
    has:
      - action: 全部标为已读;全部已读
        icon: done_all
        at: bar
        wants: [把文章全部标为已读, 未读数给我清零]
        asks: 将所有文章标为已读？
        confirm: 确定;标记
      - switch: 只看未读;隐藏已读
        enable: [只看未读文章, 看过的别再列出来]
        disable: [关闭只看未读, 读过的也一起显示]
      - list: 文章
        columns: [标题, 来源]
        rows: [[老城区的菜市场, 街巷志], [电池为何怕冷, 格物周刊], [一个人的徒步路线, 山野来信], [小团队如何排期, 码间闲话], [宋瓷的颜色, 器物谈]]
        wants: ["打开文章{x}", "我想读{x}"]
        search: ["搜索文章{v}", "有没有写{v}的文章"]
        screen: news
        has:
          - switch: 星标;收藏
            enable: ["给{x}加星标", "{x}写得好，收起来"]
            disable: ["取消{x}的星标", "{x}不用再收藏了"]
          - form: 写批注;添加笔记
            screen: notes
            icon: edit
            submit: 保存
            has:
              - field: 批注;笔记
                values: [数据出处待核实, 第三段可以引用，记得注明]
            wants: ["给{x}写批注：{批注}", "在{x}上记一句{批注}"]
  - tab: 订阅;订阅源
    screen: subscription
    icon: rss
    wants: [打开订阅列表, 我都订了哪些网站]
    has:
      - form: 添加订阅;新增订阅源
        screen: form
        icon: add
        at: floating
        adds: 订阅源
        submit: 订阅;添加
        has:
          - field: 名称
            values: [观星手记, 面包实验室]
          - field: 地址;订阅链接
            values: [example.com/feed, example.org/rss.xml]
          - choice: 分类;文件夹
            options: {科技: [], 生活: [], 人文: []}
        wants: ["添加订阅{名称}，地址{地址}", "我想追{名称}，链接是{地址}，放进{分类}"]
      - list: 订阅源
        columns: [名称, 分类, 保留篇数]
        rows: [[芯片观察, 科技, 200], [厨房笔记, 生活, 50], [故纸堆, 人文, 100], [像素工坊, 设计, 80], [早间财讯, 财经, 30], [跑者月报, 运动, 20]]
        wants: ["打开订阅源{x}", "看下{x}的订阅详情"]
        search: ["搜索订阅源{v}", "我订过{v}吗"]
        edit: {名称: ["把{x}重命名为{v}", "{x}显示成{v}"], 分类: ["{x}的分类改为{v}", "把{x}挪到{v}里"], 保留篇数: ["{x}保留篇数设为{v}", "{x}最多存{v}篇"]}
        screen: details
        has:
          - switch: 更新通知;新文章提醒
            enable: ["开启{x}的更新通知", "{x}一发新的就告诉我"]
            disable: ["关闭{x}的通知", "{x}更新了别吵我"]
          - switch: 抓取全文;全文模式
            enable: ["为{x}抓取全文", "{x}只给摘要不够看，要整篇"]
            disable: ["关闭{x}的全文抓取", "{x}看摘要就行"]
          - action: 取消订阅;退订
            wants: ["退订{x}", "{x}以后不看了"]
            asks: 退订后将删除已缓存的文章
            confirm: 退订;确定
  - tab: 我的;设置
    screen: settings
    icon: settings
    wants: [进入设置页, 调整阅读器的选项]
    has:
      - fact: 本周已读;本周阅读
        values: [38篇, 112篇]
        wants: [查看本周已读, 看我这周读了多少]
        questions: [这周读了几篇文章？]
      - page: 同步与刷新;刷新设置
        screen: network
        icon: sync
        wants: [打开刷新设置, 改改拉取新文章的方式]
        has:
          - choice: 刷新间隔;更新频率
            options: {15分钟: [尽量勤快地查更新], 1小时: [], 12小时: [一天查两次更新就够]}
            wants: ["刷新间隔设为{v}", "每{v}查一次新文章"]
          - switch: 仅Wi-Fi加载图片;省流模式
            enable: [只在Wi-Fi下加载图片, 别用流量下图]
            disable: [关闭省流模式, 用流量时也显示图片]
      - form: 屏蔽关键词;添加过滤规则
        screen: filter
        submit: 添加;保存
        has:
          - field: 关键词
            values: [抽奖, 限时优惠, 剧透]
          - choice: 范围;匹配范围
            options: {标题: [], 正文: []}
        wants: ["屏蔽关键词{关键词}", "{范围}里带{关键词}的都别给我看"]
      - action: 导出订阅;导出OPML
        icon: upload
        wants: [导出我的订阅, 把订阅清单存成文件带走]
