app: 碎语;叽喳
screen: feed
has:
  - tab: 首页;关注
    screen: feed
    icon: home
    wants: [刷首页, 我关注的人发了啥]
    has:
      - form: 发动态;写点什么
        screen: compose
        icon: edit
        at: floating
        submit: 发送;发布
        has:
          - field: 正文;分享新鲜事
            values: [今天跑了5.2公里，神清气爽。, 终于把论文交了！]
          - choice: 可见范围;谁能看
            options: {公开: [], 粉丝: [], 仅自己: []}
        wants: ["发条动态：{正文}", "发一句{正文}，范围选{可见范围}"]
      - list: 动态
        columns: [内容, 博主, 时间]
        rows: [[玉兰花开了, 城南慢步, 5分钟前], [今晚有流星雨, 观星小站, 半小时前], [新书签售预告, 作家林间, 2小时前], [寻找走失橘猫, 小区互助, 昨天], [加班后的夜宵, 圆子不圆, 昨天]]
        wants: ["打开{x}那条", "{x}下面大家怎么说"]
        search: ["搜{v}相关动态", "谁在聊{v}"]
        each:
          - switch: 赞;点赞
            enable: ["赞一下{x}", "给{x}捧个场"]
            disable: ["取消赞{x}", "{x}那个是误点的"]
        screen: feed
        has:
          - form: 转发
            icon: share
            submit: 发送
            has:
              - field: 转发语;说说心得
                values: [帮忙扩散一下, 先存着，周末看]
            wants: ["转发{x}并写{转发语}", "把{x}搬到我主页，配上{转发语}"]
          - menu: overflow
            has:
              - action: 复制链接
                wants: ["复制{x}的链接", "我要{x}的网址"]
              - action: 屏蔽此条;屏蔽
                wants: ["屏蔽{x}", "别再让我刷到{x}"]
  - tab: 发现;热搜
    screen: search
    icon: compass
    wants: [看热搜, 网上在吵什么]
    has:
      - list: 博主
        columns: [昵称, 领域, 粉丝]
        rows: [[老饕地图, 美食, 128.6万], [像素修理铺, 数码, 54.2万], [故纸堆, 历史, 31.9万], [一只画笔, 插画, 76.3万], [值班医生, 健康, 203.5万]]
        wants: ["看{x}的主页", "{x}平时发些什么"]
        has:
          - switch: 关注
            enable: ["关注{x}", "{x}发的我都想看"]
            disable: ["取关{x}", "不想再追{x}了"]
          - choice: 设置分组;分组
            options: {特别关注: [], 同好: [], 资讯: []}
            wants: ["把{x}分到{v}", "{x}归在{v}里"]
  - tab: 消息
    screen: notifications
    icon: chat
    wants: [看消息, 有人理我吗]
    has:
      - page: 提到我的;提及
        screen: notifications
        wants: [看提到我的, 谁艾特了我]
      - action: 全部已读;清除未读
        at: bar
        wants: [全部标为已读, 把红点都消了]
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的, 看自己的主页]
    has:
      - field: 昵称;名字
        values: [晚睡的鲸, 北窗听雨]
        wants: ["昵称改成{v}", "我想改叫{v}"]
      - fact: 昨日阅读;阅读量
        values: [1.2万, "436"]
        wants: [查昨日阅读, 看有多少人看我]
        questions: [昨天的阅读量是多少？]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整账号选项]
        has:
          - page: 隐私设置;隐私
            screen: privacy
            wants: [看隐私设置, 不想被陌生人打扰]
            has:
              - choice: 谁可以评论;评论权限
                options: {所有人: [], 粉丝: [], 我关注的人: []}
                wants: ["评论权限设为{v}", "让{v}能在我下面留言"]
              - switch: 仅半年可见;半年可见
                enable: [设为半年可见, 把很久以前发的藏起来]
                disable: [取消半年可见, 旧帖也都放出来]
              - switch: 通过手机号找到我;手机号搜索
                enable: [允许通过手机号找我, 让存了我电话的人搜得到]
                disable: [禁止通过手机号找我, 别让同事凭电话搜到我]
          - form: 屏蔽设置;添加屏蔽词
            submit: 添加;完成
            has:
              - field: 关键词
                values: [抽奖, 剧透, 代购]
              - choice: 期限;有效期
                options: {7天: [], 30天: [], 永久: []}
            wants: ["屏蔽{关键词}，期限{期限}", "带{关键词}的我都不想看"]
          - page: 通用设置;通用
            screen: settings
            wants: [打开通用设置, 改改浏览习惯]
            has:
              - choice: 信息流排序;首页排序
                options: {最新: [按发出来的先后看], 热门: []}
                wants: ["首页按{v}排", "先给我看{v}的"]
              - switch: 图片水印;水印
                enable: [开启图片水印, 我的图要带上名字]
                disable: [关闭图片水印, 图上别印我名字]
              - switch: 刷新音效;提示音
                enable: [打开刷新音效, 下拉时要有声]
                disable: [关闭刷新音效, 下拉别响]
