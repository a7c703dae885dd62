app: 灯下日记;一页时光
screen: notes
has:
  - form: 写日记;记一篇
    screen: compose
    icon: edit
    at: floating
    adds: 日记
    submit: 完成;保存
    says: 日记已保存
    has:
      - field: 标题;题目
        values: [第一次做面包, 雨后的江边, 老同学来访]
      - field: 正文;内容
        values: [忙了一下午，总算没白费, 走了很远，回来天都黑了]
      - choice: 心情;今日心情
        options: {开心: [], 平静: [], 低落: [], 疲惫: []}
    wants: ["写一篇叫{标题}的日记", "以{标题}为题记下：{正文}", "新建日记{标题}，心情选{心情}，内容是{正文}"]
  - list: 日记
    columns: [标题, 心情, 地点]
    rows: [[搬家第一晚, 疲惫, 新家], [外婆的菜园, 平静, 乡下], [拿到驾照, 开心, 车管所], [面试没过, 低落, 软件园], [山顶看日出, 开心, 青屏山], [深夜加班, 疲惫, 公司]]
    wants: ["打开日记{x}", "重读一下{x}"]
    search: ["搜索日记{v}", "找写到{v}的那篇"]
    edit: {标题: ["把{x}重命名为{v}", "{x}这篇换个题目叫{v}"], 心情: ["{x}的心情改成{v}", "写{x}那天其实是{v}，改一下"], 地点: ["{x}的地点改为{v}", "{x}是在{v}写的，更正一下"]}
    screen: notes
    has:
      - switch: 收藏;加星标
        enable: ["收藏日记{x}", "给{x}加上星标"]
        disable: ["取消收藏{x}", "去掉{x}的星标"]
      - switch: 单篇加锁;加密本篇
        enable: ["给{x}加锁", "{x}要输密码才能看"]
        disable: ["解除{x}的加密", "看{x}不用再输密码"]
      - menu: overflow
        has:
          - action: 生成长图;存为图片
            wants: ["把{x}生成长图", "{x}存成一张图片"]
            says: 已存入相册
          - action: 删除;删除日记
            wants: ["删除日记{x}", "{x}这篇不想留了"]
            asks: 要删除这篇日记吗？
            confirm: 删除;确定
  - menu: overflow
    has:
      - choice: 视图;显示方式
        options: {时间轴: [日记沿着时间线排开], 月历: [按月历查看日记], 卡片: []}
        wants: ["切换到{v}视图", "日记用{v}的样子显示"]
      - page: 写作统计;统计
        screen: reports
        icon: chart
        wants: [查看写作统计, 看我写日记的数据]
        has:
          - fact: 连续记录;连续天数
            values: [23天, 141天]
            wants: [查连续记录天数, 看我坚持了多久没断]
            questions: [已经连续写了多少天？]
          - fact: 总字数;累计字数
            values: [58210, 130476]
            wants: [查看总字数, 看一共写了多少字]
            questions: [日记总共有多少字？]
      - form: 导出日记;导出
        icon: download
        submit: 开始导出;导出
        has:
          - choice: 格式;文件格式
            options: {PDF: [], TXT: [], Word: []}
          - choice: 范围;时间范围
            options: {本月: [], 今年: [], 全部: []}
        wants: ["把日记导出为{格式}", "{范围}的日记导一份{格式}出来"]
      - page: 设置;偏好设置
        screen: settings
        icon: settings
        wants: [进入设置, 改一改日记本的偏好]
        has:
          - section: 书写;编辑
            has:
              - choice: 信纸;纸张样式
                options: {横线: [写字的纸上要有一行行的线], 方格: [换成格子纸], 空白: [信纸上什么线都不要]}
                wants: ["信纸换成{v}", "我想在{v}纸上写"]
              - switch: 自动记录天气;附带天气
                enable: [开启自动记录天气, 每篇都带上当天是晴是雨]
                disable: [关闭自动记录天气, 日记里不用带天气]
              - field: 落款;署名
                values: [阿禾, 南窗, 小满]
                wants: ["落款改为{v}", "每篇末尾署上{v}"]
          - page: 隐私保护;安全与隐私
            screen: privacy
            wants: [打开隐私保护, 看看防偷看的选项]
            has:
              - switch: 指纹解锁;使用指纹
                enable: [启用指纹解锁, 按一下手指就能进日记本]
                disable: [停用指纹解锁, 不要再用指纹进入]
              - switch: 后台模糊;多任务界面模糊
                enable: [打开后台模糊, 切换应用时别露出日记内容]
                disable: [关掉后台模糊, 多任务界面里正常显示内容]
          - page: 回顾与提醒;提醒
            screen: notifications
            wants: [打开回顾与提醒, 看日记本什么时候会通知我]
            has:
              - switch: 那年今日;往年回顾
                enable: [开启那年今日, 把往年同一天写的推给我看]
                disable: [关闭那年今日, 别再给我推往年的日记]
              - field: 写作提醒;每日提醒时间
                values: ["22:15", "21:00"]
                wants: ["写作提醒设在{v}", "每晚{v}叫我写日记"]
