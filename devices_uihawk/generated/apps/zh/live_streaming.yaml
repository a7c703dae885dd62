app: 星浪直播;橙光现场
screen: video
has:
  - tab: 推荐;看直播
    screen: video
    icon: live
    wants: [去推荐页, 看看现在有什么直播]
    has:
      - choice: 频道;分类
        options: {音乐: [想看唱歌的直播], 户外: [看在外面边走边播的], 美食: [看做菜的直播], 知识: []}
        wants: ["切到{v}频道", "来点{v}类的直播"]
      - form: 发弹幕;说点什么
        icon: chat
        submit: 发送;发射
        has:
          - field: 内容;弹幕内容
            values: [这首太好听了, 主播晚上好]
        wants: ["发弹幕{内容}", "在直播间说一句{内容}"]
  - tab: 开播;主播中心
    screen: records
    icon: video
    wants: [进入主播中心, 管理我自己的直播]
    has:
      - fact: 可提现收益;礼物收益
        values: [¥738.60, ¥2154.00]
        wants: [查可提现收益, 看礼物挣了多少]
        questions: [直播收益有多少？]
      - form: 新建预告;发布直播预告
        icon: add
        adds: 预告
        submit: 发布;保存
        has:
          - field: 主题;直播主题
            values: [周年庆点歌会, 带你逛早市]
          - field: 开播时间;开始时间
            values: [周五晚八点, 周日早七点]
          - field: 嘉宾;连麦嘉宾
            values: [阿澈, 小鹿同学]
        wants: ["新建预告{主题}", "告诉粉丝{开播时间}播{主题}", "发预告{主题}，嘉宾是{嘉宾}"]
      - list: 预告
        columns: [主题, 开播时间, 嘉宾]
        rows: [[深夜民谣, 周一晚十点, 老麦], [吉他入门课, 周二晚七点, 弦子], [江边露营, 周六下午三点, 大川], [粉丝问答, 周三晚九点, 米粒], [新歌试唱, 周四晚八点, 青柠]]
        wants: ["查看预告{x}", "看{x}那场的安排"]
        search: ["搜索预告{v}", "找{v}那一场"]
        edit: {主题: ["{x}的主题改为{v}", "{x}那场改叫{v}"], 开播时间: ["{x}开播时间改成{v}", "{x}挪到{v}播"], 嘉宾: ["{x}的嘉宾换成{v}", "{x}那场改请{v}来"]}
        screen: details
        has:
          - switch: 保存回放;生成回放
            enable: ["为{x}开启保存回放", "{x}播完还要能重看"]
            disable: ["{x}不保存回放", "{x}播完不留录像"]
          - action: 删除预告;撤下
            wants: ["删除预告{x}", "{x}那场不播了"]
            asks: 已预约的观众会收到取消通知
            confirm: 确定;删除
      - page: 直播间管理;房间设置
        screen: settings
        wants: [打开直播间管理, 定一下我直播间的规矩]
        has:
          - field: 屏蔽词;敏感词
            values: [加群, 代刷, 私聊]
            wants: ["屏蔽词设为{v}", "带{v}的发言都拦下来"]
          - choice: 发言权限;谁能发言
            options: {所有观众: [谁进来都能说话], 仅粉丝: [关注了我才能说话], 全员禁言: [谁都不许说话]}
            wants: ["发言权限改为{v}", "直播间聊天设成{v}"]
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开我的, 看个人页]
    has:
      - page: 设置;通用设置
        screen: settings
        icon: settings
        wants: [打开通用设置, 调整应用选项]
        has:
          - page: 播放设置;观看设置
            screen: display
            wants: [进入播放设置, 调整看直播的效果]
            has:
              - choice: 默认画质;清晰度
                options: {流畅: [画质用最省流量的], 高清: [], 蓝光: [画面要最清楚的]}
                wants: ["默认画质选{v}", "以后都用{v}看"]
              - switch: 礼物特效;礼物动画
                enable: [显示礼物特效, 有人送礼时放动画]
                disable: [关闭礼物特效, 送礼动画挡画面，别放了]
              - switch: 小窗播放;悬浮窗
                enable: [开启小窗播放, 退出直播间还能接着看]
                disable: [关闭小窗播放, 退出直播间就别再飘个窗]
          - field: 每日打赏上限;消费限额
            values: [20, 66, 200]
            wants: ["每日打赏上限设为{v}", "一天送礼别超过{v}元"]
          - page: 弹幕设置;弹幕显示
            screen: display
            wants: [打开弹幕设置, 调整画面上飘的字]
            has:
              - choice: 显示区域;弹幕范围
                options: {顶部: [弹幕只在最上面飘], 半屏: [弹幕占一半画面], 全屏: []}
                wants: ["弹幕显示区域改为{v}", "让弹幕在{v}出现"]
              - switch: 合并重复弹幕;过滤刷屏
                enable: [开启合并重复弹幕, 一样的话只显示一条]
                disable: [关闭合并重复弹幕, 刷屏的话也逐条显示]
          - switch: 隐身进房;隐身观看
            enable: [开启隐身进房, 别让主播知道我来了]
            disable: [关闭隐身进房, 进直播间时正常显示我的名字]
