app: 趣刻;一晃短视频
screen: video
has:
  - tab: 首页;推荐
    screen: video
    icon: home
    wants: [回首页, 随便刷点好玩的]
    has:
      - list: 视频
        columns: [标题, 作者, 点赞]
        rows: [[三分钟学会葱油面, 阿婆厨房, 12.6万], [柯基第一次下水, 短腿日记, 48.3万], [凌晨的码头, 海边老吴, 3.7万], [旧衣改书包, 巧手小芳, 8921], [骑行到拉萨, 风里的阿哲, 21.4万]]
        wants: ["播放{x}", "给我看{x}那条"]
        search: ["搜{v}视频", "有没有人拍{v}"]
        screen: video
        has:
          - switch: 点赞;喜欢
            enable: ["点赞{x}", "{x}拍得好，给颗心"]
            disable: ["取消点赞{x}", "{x}的心是手滑点的"]
          - switch: 关注;关注作者
            enable: ["关注{x}的作者", "拍{x}的人我想常看"]
            disable: ["取关{x}的作者", "不再追拍{x}的人"]
          - form: 评论;说点什么
            icon: chat
            submit: 发送
            has:
              - field: 内容
                values: [看完马上去试试, 背景音乐叫什么名字？]
            wants: ["评论{x}：{内容}", "在{x}下面说{内容}"]
          - menu: overflow
            has:
              - action: 保存本地;保存到相册
                wants: ["保存{x}", "把{x}下到手机里"]
              - action: 不感兴趣
                wants: ["对{x}不感兴趣", "少推{x}这种"]
              - choice: 举报
                options: {虚假信息: [], 盗用作品: [], 危险行为: []}
                wants: ["举报{x}{v}", "向平台反映{x}属于{v}"]
  - form: 发布;发作品
    screen: compose
    icon: add
    at: floating
    submit: 发布
    says: 发布成功
    has:
      - field: 描述;作品描述
        values: [今天的晚霞太美了, 第一次做蛋挞，成功！]
      - choice: 谁可以看;可见范围
        options: {所有人: [], 朋友: [], 仅自己: []}
    wants: ["发个作品，配文{描述}", "发视频写{描述}，给{谁可以看}看"]
  - tab: 消息
    screen: chats
    icon: chat
    wants: [看消息, 有人找我吗]
    has:
      - page: 新增粉丝;新朋友
        screen: people
        wants: [看新增粉丝, 最近谁关注了我]
      - page: 互动消息;赞和评论
        screen: notifications
        wants: [看互动消息, 谁给我点了赞]
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的主页, 看我发过的东西]
    has:
      - page: 编辑资料;编辑主页
        screen: edit_profile
        wants: [编辑资料, 改改我的个人信息]
        has:
          - field: 名字;昵称
            values: [爱溜达的小何, 半糖阿圆]
            wants: ["昵称改为{v}", "以后我叫{v}"]
          - field: 简介
            values: [记录小城的一日三餐, 每周五晚八点更新]
            wants: ["简介写{v}", "主页上介绍自己：{v}"]
      - fact: 获赞;总获赞
        values: [1.3万, "862"]
        wants: [查获赞数, 看我攒了多少心]
        questions: [我一共得了多少赞？]
      - menu: drawer
        has:
          - page: 观看历史;浏览记录
            screen: history
            wants: [看观看历史, 刚划走的那条找不到了]
          - page: 设置
            screen: settings
            icon: settings
            wants: [打开设置, 调整软件选项]
            has:
              - page: 隐私设置;隐私
                screen: privacy
                wants: [看隐私设置, 不想被人看太多]
                has:
                  - switch: 私密账号
                    enable: [设为私密账号, 我批准的人才能看我]
                    disable: [关闭私密账号, 谁都可以看我]
                  - switch: 同城展示;在同城显示
                    enable: [开启同城展示, 让附近的人刷到我]
                    disable: [关闭同城展示, 别让邻居刷到我]
                  - switch: 在线状态
                    enable: [显示在线状态, 让朋友知道我正在用]
                    disable: [隐藏在线状态, 我想隐身]
                  - choice: 谁可以私信我;私信权限
                    options: {所有人: [], 互关朋友: [], 我关注的人: []}
                    wants: ["私信权限设为{v}", "能给我发消息的限定为{v}"]
              - page: 通用设置;通用
                screen: settings
                wants: [打开通用设置, 改改播放习惯]
                has:
                  - switch: 自动连播;自动上滑
                    enable: [开启自动连播, 懒得用手划]
                    disable: [关闭自动连播, 放完别自己跳]
                  - switch: 启动时静音;默认静音
                    enable: [启动时静音, 一打开别突然出声]
                    disable: [取消默认静音, 一进来就要有声]
              - choice: 休息提醒;时间管理
                options: {30分钟: [], 60分钟: [], 90分钟: []}
                wants: ["休息提醒设为{v}", "刷够{v}就叫停我"]
              - switch: 青少年模式;未成年人模式
                enable: [开启青少年模式, 手机要给孩子玩]
                disable: [关闭青少年模式, 现在是大人在用]
