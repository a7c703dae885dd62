app: 小日子;种草集
screen: feed
has:
  - tab: 发现;首页
    screen: feed
    icon: home
    wants: [逛发现页, 找点生活灵感]
    has:
      - choice: 频道;分类
        options: {穿搭: [不知道衣服怎么配], 美食: [], 家居: [], 旅行: [想看看去哪儿玩]}
        wants: ["切到{v}", "来点{v}方面的"]
      - list: 笔记
        columns: [标题, 作者, 点赞]
        rows: [[出租屋改造, 木木的家, 2.3万], [泉州两日游, 背包小满, 8614], [一周带饭菜单, 饭团妈, 1.6万], [小个子通勤装, 阿梨, 5207], [新手露营清单, 山野君, 3988]]
        wants: ["打开{x}", "{x}那篇写了啥"]
        search: ["搜{v}攻略", "看看别人怎么说{v}"]
        screen: details
        has:
          - switch: 点赞;喜欢
            enable: ["点赞{x}", "{x}真不错，给颗心"]
            disable: ["取消点赞{x}", "收回给{x}的心"]
          - choice: 收藏;收藏到专辑
            icon: star
            options: {想去: [], 想做: [], 想买: []}
            wants: ["把{x}收藏到{v}", "{x}归进{v}里"]
          - form: 评论;说点什么
            submit: 发送
            has:
              - field: 内容
                values: [请问一共花了多少钱？, 照着做了，很实用]
            wants: ["评论{x}：{内容}", "跟{x}的作者说{内容}"]
          - menu: overflow
            has:
              - action: 保存图片
                wants: ["保存{x}的图片", "{x}里的图我要留到相册"]
              - action: 不喜欢;不感兴趣
                wants: ["不喜欢{x}", "{x}这类少来点"]
  - tab: 市集;好物
    screen: shop
    wants: [逛市集, 想买点东西]
    has:
      - list: 商品
        columns: [名称, 价格]
        rows: [[粗陶马克杯, 39.9元], [亚麻桌布, 68.5元], [桂花香薰, 52元], [帆布托特包, 79.9元], [折叠小凳, 26.8元]]
        wants: ["看{x}的详情", "{x}卖多少钱"]
        screen: product
        has:
          - action: 加入购物车;加购
            wants: ["把{x}加入购物车", "{x}先放着，等会儿一起结"]
          - action: 客服;咨询
            wants: ["咨询{x}的客服", "问问卖家{x}有没有货"]
  - form: 发笔记;发布
    screen: compose
    icon: add
    at: floating
    submit: 发布笔记;发布
    has:
      - field: 标题
        values: [巷子里的宝藏咖啡店, 周末去看海]
      - field: 正文
        values: [人均32.5元，下午人少。, 记得带外套，傍晚风很大。]
      - field: 地点;标记地点
        values: [青岛, 苏州平江路]
    wants: ["发笔记{标题}，正文写{正文}", "晒一篇{标题}，定位在{地点}"]
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的主页, 看我晒过的东西]
    has:
      - page: 编辑资料
        screen: edit_profile
        wants: [编辑资料, 个人信息要改改]
        has:
          - field: 生日
            values: [1996-08-21, 2001年3月5日]
            wants: ["生日改为{v}", "我是{v}出生的"]
          - field: 职业;身份
            values: [花艺师, 在校学生]
            wants: ["职业填{v}", "我现在是{v}"]
      - fact: 获赞与收藏
        values: ["2736", 1.4万]
        wants: [查获赞与收藏, 看我有多受欢迎]
        questions: [我的赞和收藏共多少？]
  - menu: drawer
    has:
      - page: 订单;我的订单
        screen: orders
        icon: receipt
        wants: [看我的订单, 买的东西到哪了]
      - page: 浏览记录;足迹
        screen: history
        icon: history
        wants: [看浏览记录, 刚才那篇忘存了]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - page: 隐私设置;隐私
            screen: privacy
            wants: [看隐私设置, 想低调一点]
            has:
              - switch: 公开我的收藏;收藏可见
                enable: [公开收藏, 我存的可以给人看]
                disable: [隐藏收藏, 我存了啥只有自己知道]
              - switch: 推荐给可能认识的人;熟人推荐
                enable: [把我推荐给认识的人, 让朋友容易找到我]
                disable: [不把我推荐给认识的人, 不想被亲戚刷到]
              - switch: 一键防护;防骚扰
                detail: 7天内不接收陌生人的评论和私信
                enable: [开启一键防护, 最近老有陌生人来骂我]
                disable: [关闭一键防护, 风波过去了，恢复互动]
          - page: 通知设置;消息通知
            screen: notifications
            wants: [打开通知设置, 管管弹出的消息]
            has:
              - switch: 开播提醒;直播通知
                enable: [打开开播提醒, 博主上线直播时叫我]
                disable: [关闭开播提醒, 我不看直播]
              - choice: 评论通知;评论
                options: {全部: [], 仅关注的人: [], 不接收: [有人留言也别吵我]}
                wants: ["评论通知设为{v}", "留言提醒选{v}"]
          - switch: 发布后存相册;自动保存
            enable: [发布后存到相册, 晒过的图在手机里留一份]
            disable: [发布后不存相册, 别在手机里多存一遍]
