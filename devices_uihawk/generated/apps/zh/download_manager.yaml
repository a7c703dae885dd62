app: 飞梭下载;快取助手
screen: files
has:
  - fact: 当前速度;下载速度
    values: [8.4 MB/s, 620 KB/s]
    wants: [查看当前速度, 看现在下得快不快]
    questions: [现在的下载速度是多少？]
  - form: 新建任务;添加下载
    screen: form
    icon: add
    at: floating
    adds: 任务
    submit: 开始下载;下载
    says: 已加入队列
    has:
      - field: 链接;下载地址
        values: [example.com/f/8821, example.org/dl/map3]
      - field: 文件名;另存为
        values: [离线地图.zip, 讲座录音.mp3]
      - choice: 目录;保存到
        options: {文档: [], 影音: [], 安装包: []}
    wants: ["下载{链接}，文件名用{文件名}", "把{链接}存到{目录}，叫{文件名}"]
  - list: 任务
    columns: [文件名, 目录, 线程数]
    rows: [[婚礼跟拍.mp4, 影音, 8], [年报汇编.pdf, 文档, 2], [字体合集.zip, 素材, 4], [系统镜像.iso, 安装包, 16], [听力真题.mp3, 学习, 3], [户型图.png, 图片, 1]]
    wants: ["查看任务{x}", "{x}下到哪了"]
    search: ["搜索任务{v}", "我下过{v}吗"]
    edit: {文件名: ["把{x}重命名为{v}", "{x}存成{v}这个名字"], 目录: ["{x}的目录改为{v}", "{x}应该放到{v}里"], 线程数: ["{x}线程数设为{v}", "用{v}个线程下{x}"]}
    each:
      - action: 暂停
        icon: pause
        wants: ["暂停{x}", "{x}先停一停，回头再下"]
    screen: details
    has:
      - switch: 优先下载;插队
        enable: ["优先下载{x}", "{x}急用，让它排前面"]
        disable: ["取消{x}的优先", "{x}不急，正常排队"]
      - form: 校验文件;完整性校验
        screen: form
        submit: 开始校验;比对
        has:
          - field: 校验码;CRC32
            values: [9F3A61C0, 47BD02E8]
        wants: ["用{校验码}校验{x}", "看{x}和{校验码}对不对得上"]
      - action: 复制链接
        icon: link
        at: bar
        wants: ["复制{x}的链接", "我要{x}的下载地址"]
      - action: 删除任务;移除
        wants: ["删除任务{x}", "{x}下错了，不要了"]
        asks: 已下载的部分也会被删除
        confirm: 删除;确定
  - menu: overflow
    has:
      - action: 全部开始;全部继续
        wants: [开始全部任务, 停着的都接着下]
      - action: 清除已完成;清空完成记录
        wants: [清除已完成的任务, 下完的别留在列表里]
        asks: 只清除记录，文件会保留
        confirm: 清除;好
      - form: 定时下载;计划任务
        screen: form
        submit: 保存;启用
        has:
          - field: 开始时间
            values: ["01:00", "23:30"]
          - field: 结束时间
            values: ["06:30", "08:00"]
        wants: ["定时在{开始时间}开始下载", "只在{开始时间}到{结束时间}之间下东西"]
      - page: 设置;下载设置
        screen: settings
        wants: [打开下载设置, 调整下载器的选项]
        has:
          - choice: 同时下载数;最大任务数
            options: {1个: [一个下完再下另一个], 3个: [], 5个: [同时下得越多越好]}
            wants: ["同时下载数设为{v}", "一次最多跑{v}任务"]
          - choice: 文件重名时;同名文件
            options: {自动改名: [重名的两份都留着], 覆盖: [重名就用新的顶掉旧的], 跳过: [已经有的就别再下]}
            wants: ["文件重名时{v}", "碰到同名文件就{v}"]
          - switch: 自动解压;完成后解压
            enable: [开启自动解压, 压缩包下完直接帮我解开]
            disable: [关闭自动解压, 压缩包保持原样]
          - page: 网络;网络与限速
            screen: network
            icon: wifi
            wants: [打开网络设置, 管一管下载怎么用网]
            has:
              - switch: 允许移动网络;使用流量下载
                enable: [允许用移动网络下载, 没有Wi-Fi也接着下]
                disable: [禁止移动网络下载, 别耗我的流量]
              - field: 限速;速度上限
                values: [500 KB/s, 2 MB/s]
                wants: ["限速设为{v}", "下载别超过{v}"]
              - switch: 失败重试;自动重试
                enable: [开启失败重试, 断了就自己再连]
                disable: [关闭自动重试, 下失败了就算了]
          - switch: 完成提示音;完成后响铃
            enable: [打开完成提示音, 下好了响一声]
            disable: [关掉完成提示音, 下完别出声]
