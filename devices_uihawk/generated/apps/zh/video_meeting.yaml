app: 同席会议;云聚会议
screen: calls
has:
  - tab: 会议;首页
    screen: calls
    icon: video
    wants: [看会议列表, 今天有哪些会]
    has:
      - form: 加入会议;入会
        icon: add
        submit: 加入
        has:
          - field: 会议号
            values: [628 417 905, "350982614"]
          - field: 入会名称;您的名称
            values: [市场部刘畅, 张悦妈妈]
        wants: ["加入会议{会议号}", "用{入会名称}的名字进{会议号}"]
      - action: 快速会议;发起会议
        icon: flash
        wants: [发起快速会议, 现在马上开个会]
      - action: 共享屏幕;投屏
        icon: tv
        wants: [共享屏幕, 让大家看我手机上的画面]
      - form: 预定会议;预约会议
        icon: calendar
        adds: 会议
        submit: 完成;预定
        has:
          - field: 主题;会议主题
            values: [供应商比价, 毕业答辩预演]
          - field: 开始时间
            values: [明天14:00, 6月9日10:30]
          - choice: 时长
            options: {30分钟: [], 1小时: [], 1.5小时: []}
        wants: ["预定{开始时间}的{主题}", "{开始时间}约大家开{主题}，开{时长}"]
      - list: 会议
        columns: [主题, 时间, 会议号]
        rows: [[产品周会, 今天10:00, 482 106 773], [客户演示, 今天15:30, 915 240 368], [前端面试, 明天11:00, 307 658 421], [月度复盘, 周五16:00, 764 093 152], [新人培训, 5月12日, 228 571 940]]
        wants: ["看{x}的详情", "{x}几点开"]
        edit: {时间: ["把{x}改到{v}", "{x}推迟到{v}"]}
        screen: details
        has:
          - action: 复制邀请;邀请
            icon: copy
            wants: ["复制{x}的邀请", "我要把{x}的入会信息发给同事"]
          - switch: 等候室
            enable: ["给{x}开等候室", "进{x}的人要我放行"]
            disable: ["关闭{x}的等候室", "{x}来了就直接进"]
          - switch: 成员入会静音;全员静音
            enable: ["{x}设为入会静音", "大家进{x}时别出声"]
            disable: ["取消{x}的入会静音", "进{x}就能直接说话"]
          - action: 取消会议
            asks: 取消后将通知参会人
            confirm: 确定
            wants: ["取消{x}", "{x}不开了"]
  - tab: 录制;云录制
    screen: files
    icon: cloud
    wants: [看会议录制, 错过的会想补看]
    has:
      - list: 录像
        columns: [名称, 时长]
        rows: [[需求评审, 52分钟], [安全宣讲, 38分钟], [年度规划, 1.5小时], [用户访谈, 44分钟], [技术分享, 67分钟]]
        wants: ["播放{x}", "回看一下{x}"]
        search: ["搜索录制{v}", "{v}那次录了没有"]
        has:
          - action: 导出纪要;导出文字
            wants: ["导出{x}的纪要", "我要{x}的文字稿"]
          - action: 删除
            wants: ["删除{x}的录制", "{x}的回放不用留了"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看账号信息]
    has:
      - fact: 个人会议号;我的会议号
        values: [550 318 2746, 812 604 9931]
        wants: [查个人会议号, 看我固定的房间号]
        questions: [我的个人会议号是多少？]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开会议设置, 改改选项]
        has:
          - page: 音频;音频设置
            screen: sound
            wants: [打开音频设置, 开会声音有问题]
            has:
              - switch: 入会开启麦克风;自动开麦
                enable: [入会时开麦克风, 一进去就能说话]
                disable: [入会时关麦克风, 刚进去别让人听见我]
              - switch: 背景降噪;智能降噪
                enable: [开启降噪, 隔壁装修太吵了]
                disable: [关闭降噪, 我要弹琴，别滤掉声音]
          - page: 视频;视频设置
            screen: display
            wants: [打开视频设置, 调调我的画面]
            has:
              - switch: 入会开启摄像头;自动开视频
                enable: [入会时开摄像头, 一进去就露脸]
                disable: [入会时关摄像头, 我不想一进去就露脸]
              - choice: 虚拟背景;背景
                options: {无: [], 模糊: [家里太乱，虚化一下], 办公室: [], 书房: []}
                wants: ["背景设为{v}", "我身后的画面选{v}"]
              - switch: 视频镜像;镜像
                enable: [开启镜像, 画面要像照镜子]
                disable: [关闭镜像, 我举的字是反的]
          - section: 通用;会中设置
            has:
              - switch: 实时字幕;字幕
                enable: [打开实时字幕, 听不清，想看文字]
                disable: [关闭实时字幕, 底下的字挡画面]
              - switch: 显示参会时长;会议计时
                enable: [显示参会时长, 想知道开了多久]
                disable: [隐藏参会时长, 别给我计时]
              - choice: 会前提醒;提前提醒
                options: {5分钟: [], 15分钟: [], 30分钟: []}
                wants: ["会前{v}提醒", "开始前{v}叫我"]
          - action: 网络检测;网络诊断
            wants: [检测网络, 老是卡，查查是不是网不好]
