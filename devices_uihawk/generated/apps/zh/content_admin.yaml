app: 墨台内容管理;采编后台
screen: records
has:
  - tab: 文章;稿件
    screen: records
    icon: document
    wants: [打开文章列表, 站里都发了些什么]
    has:
      - form: 写文章;新建稿件
        screen: compose
        icon: add
        adds: 文章
        submit: 保存;存为草稿
        has:
          - field: 标题;文章标题
            values: [元旦出行指南, 社区食堂探访]
          - field: 摘要;导语
            values: [假期将至，这些路段容易拥堵, 十二元两荤一素，居民都说好]
          - choice: 栏目;所属栏目
            options: {本地: [], 生活: [], 文化: []}
        wants: ["在{栏目}新建文章{标题}", "起一篇{标题}，导语写{摘要}"]
      - list: 文章
        columns: [标题, 栏目, 作者]
        rows: [[老街改造完工, 本地, 齐悦], [冬季护肤误区, 生活, 毛晓], [皮影戏的传人, 文化, 康宁], [地铁五号线开通, 本地, 石磊], [年夜饭备菜清单, 生活, 安然]]
        wants: ["打开{x}", "我想读读{x}这篇"]
        search: ["搜文章{v}", "发过讲{v}的稿吗"]
        edit: {标题: ["{x}的标题改为{v}", "{x}换个名叫{v}"], 栏目: ["把{x}移到{v}", "{x}该归{v}"]}
        each:
          - switch: 置顶;头条
            enable: ["置顶{x}", "让读者第一眼看到{x}"]
            disable: ["取消置顶{x}", "{x}不用占头位了"]
        screen: details
        has:
          - action: 发布;上线
            wants: ["发布{x}", "{x}校完了，可以见读者了"]
            says: 已发布
          - action: 删除;移入回收站
            wants: ["删除{x}", "{x}这篇不要了"]
            asks: 移入回收站？
            confirm: 确定;删除
  - tab: 评论;留言审核
    screen: reviews
    icon: chat
    wants: [审核评论, 读者都说了啥]
    has:
      - list: 评论
        columns: [用户, 内容]
        rows: [[城南旧客, 小时候常去这条街], [一颗柚子, 学到了], [低价代购, 加我领优惠], [慢慢走, 第二段有错别字], [北窗, 期待后续报道]]
        each:
          - action: 通过;放行
            wants: ["通过{x}的评论", "{x}说的没问题，放出来"]
          - action: 禁言;封禁
            wants: ["禁言{x}", "别让{x}再说话了"]
            asks: 禁言该用户七天？
            confirm: 禁言;确定
  - tab: 轮播图;推荐位
    screen: records
    icon: image
    wants: [管理轮播图, 首页顶上滚动的是哪些]
    has:
      - form: 新增轮播;添加
        screen: form
        adds: 轮播
        submit: 保存;确定
        has:
          - field: 名称;标题
            values: [新春专题, 读者问卷]
          - field: 截止;下线日期
            values: [2027-02-20, 1月31日]
        wants: ["新增轮播{名称}，截止{截止}", "首页挂个{名称}，放到{截止}"]
      - list: 轮播
        columns: [名称, 截止]
        rows: [[年度盘点, 1月10日], [摄影大赛, 1月25日], [寒潮提示, 1月3日], [征稿启事, 3月1日], [订阅优惠, 1月15日]]
        edit: {截止: ["{x}截止改为{v}", "{x}挂到{v}为止"]}
        each:
          - switch: 显示;启用
            enable: ["显示{x}", "把{x}挂出来"]
            disable: ["隐藏{x}", "{x}先撤下来"]
  - tab: 设置;站点设置
    screen: settings
    icon: settings
    wants: [打开站点设置, 调整网站配置]
    has:
      - field: 站点名称;网站名
        values: [江城生活志, 每日城事]
        wants: ["站点名称改为{v}", "网站以后叫{v}"]
      - page: 评论设置;互动
        screen: settings
        wants: [打开评论设置, 定一下读者留言的规矩]
        has:
          - switch: 先审后发;人工审核
            enable: [开启先审后发, 留言得编辑看过才能露出]
            disable: [关闭先审后发, 留言直接显示]
          - switch: 游客评论;免登录评论
            enable: [允许游客评论, 没账号的也能留言]
            disable: [禁止游客评论, 有账号才能留言]
          - field: 敏感词;屏蔽词
            values: [刷单, 代开发票]
            wants: ["敏感词设为{v}", "带{v}的留言都拦下"]
      - page: 附件设置;上传
        screen: storage
        wants: [打开附件设置, 管管传图的规则]
        has:
          - choice: 水印;图片水印
            options: {右下角: [], 居中: [标记打在图正中间], 无: [图上别加标记]}
            wants: ["水印设为{v}", "图片标记选{v}"]
          - field: 大小上限;上限（MB）
            values: [2.5, 20]
            wants: ["大小上限改为{v}MB", "超过{v}兆的不让传"]
      - page: 高级;运维
        screen: settings
        wants: [打开高级选项, 做些技术维护]
        has:
          - switch: 维护模式;关站
            enable: [开启维护模式, 暂时别让读者访问]
            disable: [退出维护模式, 修好了，恢复访问]
          - action: 刷新缓存;更新缓存
            wants: [刷新缓存, 改了半天前台还是旧的]
            says: 已刷新
          - fact: 最近备份;上次备份
            values: [2026-12-30, 2026-12-24]
            wants: [查最近备份时间, 数据上回是哪天存的]
            questions: [上次备份是哪天？]
