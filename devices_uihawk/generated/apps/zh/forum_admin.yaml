app: 围炉社区后台;巷口坛务中心
screen: menu
has:
  - section: 内容;内容管理
    has:
      - page: 帖子管理;主题管理
        screen: feed
        icon: chat
        wants: [打开帖子管理, 看看大家都发了什么]
        has:
          - form: 发布帖子;发新帖
            screen: compose
            icon: edit
            adds: 帖子
            submit: 发布;发表
            has:
              - field: 标题
                values: [周六凌晨停机维护, 秋季摄影赛开始了]
              - choice: 版块;发到
                options: {站务公告: [], 同城活动: [], 光影随拍: []}
            wants: ["发布帖子{标题}", "在{版块}发一帖，题目是{标题}"]
          - list: 帖子
            columns: [标题, 版块, 楼主, 回复数]
            rows: [[老街早点地图, 吃喝探店, 馋嘴阿九, 186], [旧房翻新全记录, 装修交流, 木头人, 342], [周日环湖骑行, 同城活动, 追风老赵, 57], [转让婴儿推车, 跳蚤市场, 糖糖妈, 9], [雨后的古桥, 光影随拍, 半格胶片, 73]]
            wants: ["查看帖子{x}", "{x}那帖说了什么"]
            search: ["搜索帖子{v}", "有人发过关于{v}的帖吗"]
            edit: {标题: ["帖子{x}的标题改为{v}", "{x}换个题目，叫{v}"], 版块: ["{x}的版块改成{v}", "{x}发错地方了，挪到{v}"]}
            screen: details
            has:
              - switch: 精华;加精
                enable: ["给{x}加精", "{x}写得好，列为精华"]
                disable: ["取消{x}的精华", "{x}够不上精华，撤了"]
              - switch: 禁止回复;锁帖
                enable: ["锁定帖子{x}", "{x}下面吵起来了，别让人再跟帖"]
                disable: ["解锁帖子{x}", "让大家能继续回复{x}"]
              - action: 删帖;删除
                icon: delete
                wants: ["删除帖子{x}", "{x}违规了，不能留"]
                asks: 主题及全部回复将被删除
                confirm: 删除;确定
      - page: 版块管理;版块
        screen: records
        icon: grid
        wants: [进入版块管理, 论坛分了哪些区]
        has:
          - form: 新建版块;添加版块
            icon: add
            at: bar
            adds: 版块
            submit: 提交
            has:
              - field: 版块名;名称
                values: [萌宠乐园, 钓友之家]
              - field: 版主
                values: [橘子汽水, 江上客]
            wants: ["新建版块{版块名}", "开个{版块名}区，让{版主}来管"]
          - list: 版块
            columns: [版块名, 版主, 简介, 发帖积分]
            rows: [[吃喝探店, 馋嘴阿九, 好吃的都在这, 5], [装修交流, 木头人, 少踩坑多省钱, 8], [同城活动, 追风老赵, 约起来, 3], [跳蚤市场, 糖糖妈, 闲置流转, 1], [光影随拍, 半格胶片, 用镜头记录小城, 6]]
            wants: ["查看版块{x}", "看看{x}区的设置"]
            search: ["查找版块{v}", "论坛有{v}这个区吗"]
            edit:
              版块名: ["版块{x}更名为{v}", "{x}区以后叫{v}"]
              版主: ["{x}的版主换成{v}", "{x}交给{v}打理"]
              发帖积分: ["{x}发帖积分设为{v}", "在{x}发一帖奖励{v}分"]
            has:
              - switch: 发帖需审核;先审后发
                enable: ["{x}开启发帖审核", "{x}的新帖要先过目才能显示"]
                disable: ["关闭{x}的发帖审核", "{x}的帖子发了就直接显示"]
              - action: 删除版块;删除
                wants: ["删除版块{x}", "{x}区没人气，撤掉"]
                asks: 版块内的帖子将移入回收站
                confirm: 确认;删除
  - section: 用户;用户与注册
    has:
      - page: 会员管理;坛友
        screen: people
        icon: people
        wants: [打开会员管理, 都有谁注册了]
        has:
          - list: 会员
            columns: [昵称, 头衔, 积分, 邮箱]
            rows: [[南巷旧人, 论坛元老, 9820, nanxiang@example.com], [一只咸鱼, 初来乍到, 35, xianyu@example.org], [晚风邮差, 活跃坛友, 1460, wanfeng@example.net], [低价代购88, 潜水员, 2, dg88@example.com], [山里的猫, 热心街坊, 4275, shanmao@example.org]]
            wants: ["查看会员{x}", "{x}这个号是什么来头"]
            search: ["搜索会员{v}", "有叫{v}的坛友吗"]
            edit: {昵称: ["会员{x}的昵称改为{v}", "{x}申请改名叫{v}"], 头衔: ["{x}头衔设为{v}", "授予{x}{v}的称号"], 积分: ["{x}积分改为{v}", "{x}账上应该是{v}分"]}
            each:
              - switch: 禁言
                enable: ["禁言{x}", "别让{x}再发言了"]
                disable: ["解除{x}的禁言", "{x}可以说话了"]
            has:
              - action: 删除账号;删除会员
                wants: ["删除会员{x}", "{x}是广告号，清掉"]
                asks: 该账号将被永久删除
                confirm: 永久删除;确定
          - form: 添加会员;手动开号
            icon: add_person
            adds: 会员
            submit: 添加
            has:
              - field: 昵称;用户名
                values: [站务小助手, 城南书生]
              - field: 邮箱
                values: [new01@example.com, hello26@example.org]
            wants: ["添加会员{昵称}，邮箱{邮箱}", "用{邮箱}开个号，名叫{昵称}"]
      - page: 注册设置;注册与访问
        screen: settings
        icon: settings
        wants: [打开注册设置, 调整新人加入的门槛]
        has:
          - choice: 注册方式
            options: {开放注册: [谁都可以来注册], 邀请注册: [有邀请码才能加入], 关闭注册: [暂时不收新人]}
            wants: ["注册方式改为{v}", "论坛从现在起{v}"]
          - field: 新人见习小时数;见习期
            values: [2, 48]
            wants: ["见习期设为{v}小时", "新号注册满{v}小时才算过见习"]
          - switch: 游客可看图;游客查看图片
            enable: [允许游客看图, 不登录也能看到图片]
            disable: [禁止游客看图, 图片要登录后才能看]
