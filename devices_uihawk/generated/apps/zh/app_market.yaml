app: 百宝应用;应用集市
screen: apps
has:
  - tab: 推荐;首页
    screen: apps
    icon: home
    wants: [看推荐应用, 有什么好用的软件]
    has:
      - list: 应用
        columns: [名称, 大小, 评分]
        rows: [[小猪记账, 42.6MB, 4.8], [轻扫描, 68.3MB, 4.6], [每日瑜伽课, 115MB, 4.7], [公交到站, 29.4MB, 4.3], [宝宝识字, 203MB, 4.5]]
        wants: ["看{x}的详情", "{x}是干什么用的"]
        search: ["搜索{v}", "有没有{v}这个软件"]
        each:
          - action: 安装;获取
            wants: ["安装{x}", "给手机下个{x}"]
        screen: details
        has:
          - page: 权限;应用权限
            screen: privacy
            wants: ["看{x}的权限", "{x}会读我哪些信息"]
          - switch: 心愿单;收藏
            enable: ["把{x}加入心愿单", "{x}先记着，以后再装"]
            disable: ["把{x}移出心愿单", "{x}不打算装了"]
          - form: 写评论;评价
            screen: reviews
            submit: 提交
            has:
              - choice: 评分
                options: {一星: [], 三星: [], 五星: []}
              - field: 内容
                values: [界面清爽，上手快。, 升级到3.2以后总闪退。]
            wants: ["给{x}打{评分}，写{内容}", "{x}我觉得值{评分}"]
  - tab: 游戏;新游
    screen: games
    icon: game
    wants: [看游戏, 想找个玩的]
    has:
      - choice: 榜单;排行
        options: {热门榜: [大家都在玩什么], 新品榜: [], 好评榜: []}
        wants: ["看{v}", "按{v}列出来"]
      - list: 游戏
        columns: [名称, 类型, 上线]
        rows: [[云上小镇, 经营, 5月20日], [墨剑行, 动作, 6月1日], [方块远征, 益智, 6月18日], [深空舰队, 策略, 7月9日], [喵喵食堂, 休闲, 待定]]
        wants: ["了解{x}", "{x}哪天能玩"]
        each:
          - switch: 预约
            enable: ["预约{x}", "{x}一上线我就要玩"]
            disable: ["取消预约{x}", "{x}不等了"]
  - tab: 我的;管理
    screen: profile
    icon: profile
    wants: [打开我的, 进个人中心]
    has:
      - page: 应用更新;软件升级
        screen: apps
        wants: [看应用更新, 哪些软件出新版了]
        has:
          - action: 全部更新;一键升级
            wants: [全部更新, 所有软件都升到最新]
          - list: 待更新应用
            columns: [名称, 新版本]
            rows: [[识途地图, 12.4.0], [听澜音乐, 8.1.5], [青鸟邮, 6.0.2], [知晴天气, 4.9.1], [随手笺, 3.7.8]]
            wants: ["看{x}的更新说明", "{x}新版改了啥"]
            has:
              - action: 更新;升级
                wants: ["更新{x}", "{x}换成最新版"]
              - action: 忽略此版本;忽略
                wants: ["忽略{x}的更新", "{x}我就用旧的"]
              - action: 卸载
                asks: 卸载后应用数据将被清除
                confirm: 卸载
                wants: ["卸载{x}", "把{x}从手机上拿掉"]
      - action: 安装包清理;清理安装包
        icon: sweep
        wants: [清理安装包, 装完剩下的文件别留着]
      - fact: 积分;我的积分
        values: ["1560", "420"]
        wants: [查积分, 看攒的分够不够换礼品]
        questions: [我有多少积分？]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开商店设置, 改改选项]
        has:
          - section: 下载与安装;下载
            has:
              - choice: 自动更新;自动升级
                options: {关闭: [别背着我升级软件], 仅WLAN: [], 任何网络: []}
                wants: ["自动更新设为{v}", "后台升级选{v}"]
              - choice: 流量下载限额;流量提醒
                options: {50MB: [], 200MB: [], 1GB: []}
                wants: ["流量限额设为{v}", "用流量下超过{v}的先问我"]
              - switch: 安装后删除安装包;自动删包
                enable: [安装后删除安装包, 装完自己收拾干净]
                disable: [保留安装包, 装完的文件我还要传给别人]
          - page: 消息通知;通知管理
            screen: notifications
            wants: [看通知设置, 商店老弹消息]
            has:
              - switch: 更新提醒;升级通知
                enable: [打开更新提醒, 有新版告诉我]
                disable: [关闭更新提醒, 别催我升级]
              - switch: 福利活动;礼包通知
                enable: [接收福利活动, 有礼包叫我]
                disable: [关闭福利通知, 礼包的事别烦我]
          - page: 家长控制;未成年人保护
            screen: privacy
            wants: [打开家长控制, 怕孩子乱下东西]
            has:
              - choice: 内容分级;年龄限制
                options: {8岁以下: [], 12岁以下: [], 16岁以下: []}
                wants: ["分级设为{v}", "只给看适合{v}的"]
              - switch: 安装需验证;安装密码
                enable: [开启安装验证, 装东西得先输密码]
                disable: [关闭安装验证, 装东西不用输密码]
          - form: 意见反馈;反馈
            screen: help
            submit: 提交
            has:
              - field: 问题描述;内容
                values: [下载到99%就卡住了, 搜索结果里广告太多]
            wants: ["反馈{问题描述}", "跟客服说{问题描述}"]
