app: 星幕视频;好剧场
screen: video
has:
  - tab: 首页;精选
    screen: video
    icon: home
    wants: [回首页, 今晚看点什么]
    has:
      - form: 片库;筛选
        screen: filter
        submit: 确定;查看结果
        has:
          - choice: 频道;类型
            options: {电视剧: [], 电影: [], 综艺: [], 纪录片: []}
          - choice: 地区
            options: {内地: [], 日韩: [], 欧美: []}
        wants: ["筛选{地区}{频道}", "想看{地区}拍的{频道}"]
      - list: 影片
        columns: [片名, 更新, 评分]
        rows: [[南巷人家, 更新至24集, 8.9], [破晓航线, 全36集, 8.4], [一起去种田, 第8期, 9.0], [大河两岸, 全6集, 9.4], [无声的钟, 电影, 7.8]]
        wants: ["播放{x}", "我想看{x}"]
        search: ["搜索{v}", "这儿能看{v}吗"]
        screen: video
        has:
          - switch: 追剧;加入片单
            enable: ["追{x}", "{x}先存着以后看"]
            disable: ["取消追{x}", "{x}我弃了"]
          - action: 投屏;投电视
            icon: tv
            at: bar
            wants: ["投屏{x}", "在客厅大屏上看{x}"]
          - choice: 清晰度;画质
            options: {480P: [], 720P: [], 1080P: ["{x}太糊了，要最清楚的"]}
            wants: ["{x}切到{v}", "用{v}看{x}"]
          - action: 缓存;下载
            wants: ["缓存{x}", "火车上没网也要看{x}"]
          - form: 发弹幕
            submit: 发送
            has:
              - field: 内容;弹幕
                values: [这段看哭了, 二刷的来报到]
            wants: ["在{x}发弹幕{内容}", "让{内容}从{x}画面上飘过"]
  - tab: 会员;VIP
    screen: subscription
    icon: crown
    wants: [看会员页, 怎样才能免广告]
    has:
      - form: 开通会员;立即开通
        screen: checkout
        submit: 确认支付
        has:
          - choice: 套餐
            options: {月卡: [], 季卡: [], 年卡: []}
        wants: ["开通{套餐}", "给我买张{套餐}"]
      - fact: 下次扣费;续费金额
        values: [19.90元, 25.00元]
        wants: [查续费金额, 看下个月要花多少]
        questions: [下次扣多少钱？]
      - action: 取消自动续费;关闭续费
        asks: 取消后将不再享受续费优惠
        confirm: 仍要取消;确定
        wants: [取消自动续费, 以后别再扣我钱]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [进入我的, 看个人中心]
    has:
      - page: 观看历史;播放记录
        screen: history
        icon: history
        wants: [看观看历史, 上次看到第几集了]
        has:
          - list: 记录
            columns: [片名, 进度]
            rows: [[急诊室的夏天, 第11集], [小小探险家, 第3集], [早点中国, 第5集], [雪线, 剩余28分钟], [周末喜剧夜, 第2期]]
            wants: ["继续看{x}", "{x}接着上回放"]
            each:
              - action: 删除
                wants: ["删除{x}的记录", "别让人知道我看过{x}"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 改改选项]
        has:
          - page: 播放设置;播放
            screen: settings
            wants: [打开播放设置, 调整看片习惯]
            has:
              - switch: 跳过片头片尾;自动跳过
                enable: [跳过片头片尾, 主题曲听腻了]
                disable: [不跳片头片尾, 我想听主题曲]
              - switch: 小窗播放;画中画
                enable: [开启小窗播放, 想边聊天边看]
                disable: [关闭小窗播放, 切出去别留个框]
              - switch: 流量提醒;非WLAN提醒
                enable: [打开流量提醒, 没连无线网时先问我]
                disable: [关闭流量提醒, 我套餐无限，直接放]
          - page: 弹幕设置;弹幕
            screen: display
            wants: [设置弹幕, 调调飘过去的字]
            has:
              - choice: 显示区域;弹幕范围
                options: {顶部: [飘字别挡脸], 半屏: [], 全屏: []}
                wants: ["弹幕区域设为{v}", "飘字占{v}"]
              - field: 屏蔽词;关键词屏蔽
                values: [凶手是, 大结局]
                wants: ["屏蔽含{v}的弹幕", "不想看到有人刷{v}"]
          - section: 下载;缓存设置
            has:
              - choice: 同时缓存数;并行任务
                options: {1个: [], 2个: [], 3个: []}
                wants: ["同时缓存{v}", "一次下{v}"]
              - switch: 自动缓存新剧集;追剧自动下载
                enable: [自动缓存新剧集, 一更新就替我存好]
                disable: [关闭自动缓存, 别自己下东西]
          - page: 账号与安全;账号
            screen: privacy
            wants: [看账号安全, 怀疑号被别人用了]
            has:
              - action: 下线其他设备;退出其他设备
                wants: [下线其他设备, 把蹭我会员的都踢掉]
              - field: 绑定手机;手机号
                values: [13598260147, 18051773902]
                wants: ["绑定手机改为{v}", "我换号了，现在是{v}"]
