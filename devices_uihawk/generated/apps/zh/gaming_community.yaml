app: 篝火玩家;存档点
screen: games
has:
  - tab: 组队;开黑大厅
    screen: games
    icon: game
    wants: [进入组队大厅, 找人一起打游戏]
    has:
      - choice: 区服;服务器
        options: {华东一区: [], 华南二区: [], 国际服: [看海外服务器的队伍]}
        wants: ["区服切到{v}", "只看{v}的队伍"]
      - form: 发起组队;创建房间
        submit: 创建;发起
        has:
          - field: 房间名;队伍名称
            values: [今晚冲段位, 休闲刷副本]
          - choice: 人数;队伍人数
            options: {2人: [], 3人: [], 5人: []}
        wants: ["发起组队{房间名}", "开个{人数}的房，叫{房间名}"]
      - form: 兑换礼包;礼包码
        icon: gift
        submit: 兑换;领取
        has:
          - field: 兑换码;礼包码
            values: [XH7K2026, MOON88Q]
        wants: ["兑换礼包码{兑换码}", "用{兑换码}领奖励"]
  - tab: 帖子;我的创作
    screen: feed
    icon: chat
    wants: [查看我的帖子, 看我在社区发过什么]
    has:
      - form: 发帖;写帖子
        screen: compose
        icon: edit
        at: floating
        adds: 帖子
        submit: 发布;发表
        has:
          - field: 标题;帖子标题
            values: [冰原地图全宝箱, 手柄键位分享]
          - field: 游戏;关联游戏
            values: [霜火纪元, 深空矿工]
          - choice: 版块;发布到
            options: {攻略: [], 求助: [], 闲聊: []}
        wants: ["发一篇帖子{标题}", "在{版块}版发{标题}，关联{游戏}"]
      - list: 帖子
        columns: [标题, 游戏, 版块]
        rows: [[新手配装思路, 雾都猎手, 攻略], [第三章卡关了, 纸境迷途, 求助], [晒晒我的农场, 青禾物语, 闲聊], [弯道漂移教学, 极夜飞车, 攻略], [更新后闪退, 星港防线, 求助], [十连出了双金, 山海契, 闲聊]]
        wants: ["打开帖子{x}", "看{x}下面的回复"]
        search: ["搜索帖子{v}", "找我写的关于{v}的内容"]
        edit: {标题: ["把{x}的标题改为{v}", "{x}换个题目：{v}"], 游戏: ["{x}关联的游戏改成{v}", "{x}说的其实是{v}这款游戏"], 版块: ["把{x}移到{v}版", "{x}发错版了，该放{v}"]}
        screen: feed
        has:
          - switch: 允许评论;开放回复
            enable: ["允许评论{x}", "让大家能在{x}下留言"]
            disable: ["关闭{x}的评论", "{x}底下吵起来了，别让人再回"]
          - switch: 含剧透;剧透标记
            enable: ["给{x}加剧透标记", "{x}会泄露剧情，标一下"]
            disable: ["去掉{x}的剧透标记", "{x}不涉及剧情，别标了"]
          - menu: overflow
            has:
              - action: 删除;删帖
                wants: ["删除帖子{x}", "把{x}撤了，不留了"]
                asks: 帖子和回复都将被删除
                confirm: 删除;确认
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的主页, 看自己的玩家名片]
    has:
      - fact: 社区等级;等级
        values: [Lv.12, Lv.27]
        wants: [查社区等级, 看我升到几级了]
        questions: [我现在是多少级？]
      - field: 个性签名;签名
        values: [晚八点后在线, 专职辅助不抢人头]
        wants: ["个性签名改为{v}", "名片上写一句{v}"]
      - page: 设置;系统设置
        screen: settings
        icon: settings
        wants: [进入设置, 调整社区的选项]
        has:
          - page: 隐私;隐私设置
            screen: privacy
            wants: [打开隐私设置, 管理别人能看到我什么]
            has:
              - switch: 公开战绩;展示战绩
                enable: [公开我的战绩, 让别人看到我的胜率]
                disable: [隐藏战绩, 输赢记录别给人看]
              - choice: 谁可以邀请我;组队邀请
                options: {所有人: [谁都能拉我进队], 仅好友: [只让好友拉我进队], 不接受: [谁的组队邀请都不收]}
                wants: ["组队邀请设为{v}", "邀请我的权限改成{v}"]
          - switch: 游戏折扣提醒;降价通知
            enable: [开启游戏折扣提醒, 想买的游戏便宜了告诉我]
            disable: [关闭游戏折扣提醒, 游戏打折不用告诉我]
          - page: 语音设置;开黑语音
            screen: sound
            wants: [进入语音设置, 调整和队友通话的方式]
            has:
              - choice: 说话方式;麦克风模式
                options: {按住说话: [按着键才收我的声音], 自由麦: [不用按键，开口就能说]}
                wants: ["说话方式改为{v}", "队内语音用{v}"]
              - switch: 进房自动闭麦;默认静音
                enable: [开启进房自动闭麦, 刚进房间时先别收我的声]
                disable: [关闭进房自动闭麦, 一进房间麦就开着]
              - field: 队友音量;语音音量
                values: [40, 85]
                wants: ["队友音量调到{v}", "别人说话的声音设成{v}"]
