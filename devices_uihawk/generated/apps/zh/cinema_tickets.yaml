app: 光幕购票;好戏开场
screen: booking
has:
  - tab: 电影;热映
    screen: booking
    icon: video
    wants: [看热映电影, 最近有什么片子]
    has:
      - field: 城市;当前城市
        values: [合肥, 昆明, 沈阳]
        wants: ["城市切到{v}", "我人在{v}"]
      - list: 影片
        columns: [片名, 类型, 评分]
        rows: [[雾港来信, 悬疑, 8.9], [星海拾荒者, 科幻, 9.1], [二舅的婚礼, 喜剧, 8.4], [小鹿过山岗, 动画, 9.3], [长街灯火, 剧情, 8.7]]
        wants: ["看{x}的介绍", "{x}讲的是什么"]
        search: ["搜{v}", "{v}上映了没"]
        each:
          - switch: 想看;标记想看
            enable: ["把{x}标为想看", "我对{x}有兴趣"]
            disable: ["取消想看{x}", "对{x}没兴趣了"]
        screen: details
        has:
          - fact: 片长;时长
            values: [118分钟, 142分钟]
            wants: ["查{x}的片长", "{x}要放多久"]
            questions: ["{x}有多少分钟？"]
          - form: 购票;特惠购票
            screen: checkout
            submit: 确认购买;去支付
            says: 出票成功
            has:
              - choice: 场次;时间
                options: {下午场: [], 黄金场: [], 午夜场: []}
              - field: 张数;人数
                values: [2, 3, 4]
            wants: ["买{张数}张{x}的{场次}", "我们{张数}个人要看{x}"]
          - form: 写影评;评价
            screen: compose
            icon: edit
            submit: 发布;发表
            has:
              - field: 内容;短评
                values: [结尾没想到，值得二刷, 节奏有点慢，配乐很好]
              - switch: 含剧透;剧透提示
            wants: ["给{x}写影评：{内容}", "看完{x}我想说{内容}"]
  - tab: 影院;电影院
    screen: maps
    wants: [查看影院, 附近哪里能看片]
    has:
      - choice: 影厅;特色厅
        options: {巨幕: [银幕越大越好], 情侣厅: [要两人连座的沙发], 儿童厅: []}
        wants: ["只看有{v}的", "我想去{v}"]
      - switch: 可改签;支持改签
        enable: [只看可改签的, 时间没准，得能换场]
        disable: [不限改签, 不能换场的也行]
      - list: 影院
        columns: [名称, 起价]
        rows: [[银河影城, ¥35.90], [工人剧院, ¥25.00], [时代影都, ¥42.00], [湖畔影院, ¥38.50], [南门影城, ¥29.90]]
        each:
          - action: 电话;联系影院
            icon: phone
            wants: ["给{x}打电话", "有事想问{x}的前台"]
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [打开个人中心, 看看我的账号]
    has:
      - page: 电影票;我的票
        screen: orders
        icon: ticket
        wants: [查看电影票, 我买的那场呢]
        has:
          - fact: 取票码;验证码
            values: [582 417, 903 266]
            wants: [看取票码, 机器让我输一串数]
            questions: [取票码是多少？]
          - action: 退票;申请退款
            wants: [把票退了, 临时加班看不成了]
            asks: 每张收取3元服务费
            confirm: 退票;确定
      - page: 设置;更多设置
        screen: settings
        icon: settings
        wants: [进入设置, 改改应用选项]
        has:
          - page: 提醒;推送设置
            screen: notifications
            wants: [管理提醒, 看看啥时候会通知我]
            has:
              - choice: 开场提醒;观影提醒
                options: {提前半小时: [], 提前两小时: [我住得远，早点叫我], 不提醒: []}
                wants: ["开场提醒设为{v}", "放映前的通知改成{v}"]
              - switch: 预售通知;开售提醒
                enable: [开启预售通知, 新片能买了就喊我]
                disable: [关闭预售通知, 新片开卖不用说]
              - switch: 彩蛋提醒;片尾彩蛋
                enable: [打开彩蛋提醒, 字幕后还有内容就告诉我]
                disable: [关掉彩蛋提醒, 字幕后有啥别透露]
          - page: 隐私;隐私设置
            screen: privacy
            wants: [打开隐私设置, 别人能看到我什么]
            has:
              - switch: 公开观影记录;展示看过
                enable: [公开观影记录, 让朋友知道我看了啥]
                disable: [隐藏观影记录, 我看了啥是我的私事]
              - choice: 谁能评论;评论权限
                options: {所有人: [], 仅好友: [不让陌生人回我], 仅自己: []}
                wants: ["评论权限设为{v}", "我的影评{v}可以回复"]
          - switch: 折叠剧透;防剧透
            enable: [折叠剧透影评, 别让我提前知道结局]
            disable: [不折叠剧透, 知道结局也无所谓]
          - switch: 预告片静音;静音播放
            enable: [预告片默认静音, 别突然放出声]
            disable: [取消预告片静音, 片花要带声音]
          - action: 清除缓存;清理空间
            wants: [清除缓存, 手机快满了]
            says: 已清除
          - field: 取票手机;接收号码
            values: [13856902174, 18788125506]
            wants: ["取票手机改为{v}", "出票短信发到{v}"]
