app: 拾链;藏网阁
screen: browser
has:
  - form: 添加网址;收藏网址;新建书签
    icon: add
    at: bar
    adds: 书签
    submit: 收藏;保存
    says: 已收藏
    has:
      - field: 标题;网站名称
        values: [古琴入门, 在线抠图, 潮汐时刻表]
      - field: 网址;链接地址
        values: [go.example.com/a17, site.example.org/home]
      - choice: 分组;所属分组
        options: {常用工具: [], 学习资料: [], 生活: [], 设计灵感: []}
    wants: ["收藏网址{网址}，标题{标题}", "把{网址}存到{分组}里，起名{标题}"]
  - list: 书签
    columns: [标题, 网址, 分组, 备注]
    rows: [[配色小站, color.example.com, 设计灵感, 做海报用], [正则速查, regex.example.org, 常用工具, 带在线测试], [每日一诗, poem.example.net, 学习资料, 早上读], [阳台种菜, garden.example.com, 生活, 番茄那篇不错], [徒步路线库, hike.example.org, 旅行, 秋天再看], [免费字体集, font.example.net, 设计灵感, 可商用]]
    wants: ["查看书签{x}", "看看我存的{x}"]
    search: ["搜索书签{v}", "我收藏过{v}吗"]
    edit:
      标题: ["书签{x}改名为{v}", "{x}显示成{v}"]
      网址: ["{x}的网址改为{v}", "{x}搬家了，新地址是{v}"]
      分组: ["{x}的分组改成{v}", "把{x}归到{v}"]
      备注: ["{x}备注改为{v}", "给{x}记一句：{v}"]
    each:
      - switch: 置顶;固定
        enable: ["置顶{x}", "{x}常用，放最上面"]
        disable: ["取消置顶{x}", "{x}不用排在最前了"]
    screen: details
    has:
      - switch: 私密;仅自己可见
        enable: ["{x}设为私密", "别让人看到我收藏了{x}"]
        disable: ["取消{x}的私密", "{x}给别人看到也没事"]
      - action: 保存快照;网页存档
        icon: archive
        wants: ["保存{x}的快照", "怕{x}以后打不开，留个存档"]
        says: 快照已保存
      - action: 删除;取消收藏
        wants: ["删除书签{x}", "{x}我再也不看了"]
        asks: 从收藏中删除这个网址？
        confirm: 删除;确定
  - menu: drawer
    has:
      - page: 分组管理;收藏夹
        screen: files
        icon: folder
        wants: [打开分组管理, 我的收藏分了哪几类]
        has:
          - form: 新建分组;添加收藏夹
            icon: new_folder
            adds: 分组
            submit: 确定
            has:
              - field: 名称;分组名
                values: [装修参考, 考研]
              - field: 简介;描述
                values: [慢慢攒, 年底前看完]
            wants: ["新建分组{名称}", "建个叫{名称}的收藏夹，简介写{简介}"]
          - list: 分组
            columns: [名称, 简介, 排序号]
            rows: [[常用工具, 天天要开的, 1], [学习资料, 课程和教程, 2], [设计灵感, 好看的东西, 3], [生活, 吃住用, 4], [旅行, 想去的地方, 5]]
            wants: ["查看分组{x}", "进{x}这个收藏夹看看"]
            search: ["查找分组{v}", "有叫{v}的收藏夹吗"]
            edit: {名称: ["分组{x}重命名为{v}", "{x}这个夹子改叫{v}"], 简介: ["{x}的简介改为{v}", "{x}的说明写成{v}"], 排序号: ["{x}排序号设为{v}", "让{x}排第{v}位"]}
            has:
              - switch: 默认折叠;收起
                enable: ["{x}默认折叠", "{x}平时收起来就好"]
                disable: ["{x}不要默认折叠", "{x}一进来就展开"]
              - action: 删除分组;删除
                wants: ["删除分组{x}", "{x}这个收藏夹不要了"]
                asks: 其中的书签会移到未分组
                confirm: 删除
      - page: 搜索引擎;快捷搜索
        screen: records
        icon: globe
        wants: [管理搜索引擎, 看看配了哪些搜索入口]
        has:
          - list: 引擎
            columns: [名称, 地址, 触发词]
            rows: [[寻章, xz.example.com/s, xz], [图海, pic.example.org/find, th], [码问, code.example.net/q, mw], [比价猫, price.example.com/s, bj], [论文通, paper.example.org/q, lw]]
            wants: ["查看引擎{x}", "{x}是怎么配的"]
            search: ["在引擎里找{v}", "我加过{v}这个引擎吗"]
            edit: {名称: ["引擎{x}改名为{v}", "{x}以后叫{v}"], 地址: ["{x}地址改为{v}", "让{x}指向{v}"], 触发词: ["{x}触发词设为{v}", "输入{v}就用{x}搜"]}
            each:
              - action: 删除
                icon: delete
                wants: ["删除引擎{x}", "{x}不好用，拿掉"]
                asks: 删除这个搜索引擎？
                confirm: 确定;删除
          - form: 添加引擎;自定义引擎
            adds: 引擎
            submit: 添加
            has:
              - field: 名称
                values: [词源, 菜谱搜]
              - field: 地址;搜索地址
                values: [so.example.net/q, find.example.com/s]
            wants: ["添加引擎{名称}，地址{地址}", "我还想用{名称}来搜，它在{地址}"]
      - page: 偏好设置;设置
        screen: settings
        icon: settings
        wants: [打开偏好设置, 调一下使用习惯]
        has:
          - choice: 打开方式;链接打开位置
            options: {新标签页: [点链接时另开一页], 当前页: [点链接就在本页跳转]}
            wants: ["打开方式改为{v}", "网址都在{v}打开"]
          - switch: 失效检测;自动检查死链
            enable: [开启失效检测, 定期帮我查哪些网址打不开了]
            disable: [关闭失效检测, 不用查链接还能不能打开]
          - action: 导出书签;备份
            icon: download
            wants: [导出全部书签, 把我的收藏备份成文件]
