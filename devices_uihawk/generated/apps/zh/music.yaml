app: 听澜音乐;拾音
screen: music
has:
  - tab: 推荐;发现
    screen: music
    icon: compass
    wants: [看音乐推荐, 不知道听什么好]
    has:
      - action: 听歌识曲;识曲
        icon: microphone
        at: bar
        wants: [听歌识曲, 店里放的这首叫什么]
      - list: 歌曲
        columns: [歌名, 歌手, 时长]
        rows: [[晚风邮局, 许南, "04:12"], [北纬三十度, 白桦乐队, "03:48"], [纸船, 温小禾, "03:25"], [旧站台, 陆远, "05:01"], [橘子海岸, 苏棠, "02:57"]]
        wants: ["播放{x}", "来一首{x}"]
        search: ["搜索{v}", "帮我找{v}来听"]
        each:
          - switch: 喜欢;红心
            enable: ["喜欢{x}", "{x}真好听，点个心"]
            disable: ["取消喜欢{x}", "{x}听腻了，去掉红心"]
        screen: music
        has:
          - choice: 播放模式;循环方式
            options: {顺序播放: [], 单曲循环: ["反复放{x}"], 随机播放: []}
            wants: ["听{x}时切到{v}", "从{x}开始{v}"]
          - menu: overflow
            has:
              - action: 下载
                wants: ["下载{x}", "飞机上也想听{x}"]
              - choice: 加入歌单;收藏到歌单
                options: {通勤路上: [], 睡前: [], 跑步: []}
                wants: ["把{x}加入{v}", "{v}里要有{x}"]
              - action: 设为铃声;设铃声
                wants: ["把{x}设为铃声", "来电话时放{x}"]
              - action: 不感兴趣;减少推荐
                wants: ["对{x}不感兴趣", "别再给我推{x}"]
  - tab: 我的;音乐库
    screen: profile
    icon: profile
    wants: [打开我的音乐, 看我攒的歌]
    has:
      - page: 最近播放;播放历史
        screen: history
        icon: history
        wants: [看最近播放, 昨天听的那首是啥]
      - form: 新建歌单;创建歌单
        icon: add
        adds: 歌单
        submit: 创建;完成
        has:
          - field: 名称;歌单标题
            values: [下雨天, 自驾去青海, 90年代金曲]
          - choice: 权限;可见范围
            options: {公开: [], 私密: []}
        wants: ["新建歌单{名称}", "弄个{权限}的歌单叫{名称}"]
      - list: 歌单
        columns: [名称, 歌曲数]
        rows: [[通勤路上, 64首], [睡前, 28首], [跑步, 41首], [粤语老歌, 93首], [写作业, 35首]]
        wants: ["打开歌单{x}", "{x}里有哪些歌"]
        edit: {名称: ["把{x}改名为{v}", "{x}以后叫{v}"]}
        has:
          - action: 播放全部;全部播放
            wants: ["播放{x}全部歌曲", "把{x}从头放一遍"]
          - action: 删除歌单;删除
            asks: 删除这个歌单？
            confirm: 删除
            wants: ["删除歌单{x}", "{x}整个都不要了"]
  - menu: drawer
    has:
      - choice: 定时关闭;睡眠定时
        icon: alarm
        options: {15分钟: [], 30分钟: [], 60分钟: [放一个钟头就停]}
        wants: ["{v}后关闭", "我要睡了，再放{v}"]
      - choice: 音效;均衡器
        options: {原声: [], 重低音: [鼓点再沉一些], 清澈人声: [想把唱的听清楚]}
        wants: ["音效换成{v}", "用{v}效果听"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调调播放器的选项]
        has:
          - page: 播放与下载;播放设置
            screen: sound
            wants: [打开播放设置, 调整放歌和存歌的方式]
            has:
              - choice: 在线音质;播放音质
                options: {标准: [听歌省点流量], 极高: [], 无损: [我要最好的声音]}
                wants: ["在线音质选{v}", "联网时用{v}来听"]
              - switch: 音量均衡;音量平衡
                enable: [开启音量均衡, 别一首响一首轻]
                disable: [关闭音量均衡, 保持每首原来的响度]
              - switch: 与其他应用同时播放;允许同时播放
                enable: [允许同时播放, 打游戏时歌别停]
                disable: [禁止同时播放, 别的软件出声就暂停]
              - switch: 边听边存;自动缓存
                enable: [开启边听边存, 听过的自动留在手机上]
                disable: [关闭边听边存, 听过的别占地方]
          - section: 歌词
            has:
              - switch: 桌面歌词;悬浮歌词
                enable: [打开桌面歌词, 切出去也想跟着唱]
                disable: [关闭桌面歌词, 屏幕上飘的那行字挡事]
              - switch: 歌词翻译;显示翻译
                enable: [显示歌词翻译, 外语歌看不懂]
                disable: [隐藏歌词翻译, 只看原文]
          - page: 隐私;隐私设置
            screen: privacy
            wants: [看隐私设置, 别人能看到我听什么吗]
            has:
              - switch: 公开听歌排行;展示听歌记录
                enable: [公开听歌排行, 让朋友看到我爱听啥]
                disable: [隐藏听歌排行, 我听什么不想让人知道]
          - page: 存储空间;缓存管理
            screen: storage
            wants: [看存储空间, 这软件太占地方]
            has:
              - fact: 歌曲缓存;缓存大小
                values: [1.36GB, 582.4MB]
                wants: [查缓存大小, 看临时文件占多少]
                questions: [歌曲缓存有多大？]
              - action: 清除缓存;清理
                wants: [清除缓存, 腾点地方出来]
