app: 云仓网盘;存存盘
screen: files
has:
  - tab: 文件;全部文件
    screen: files
    icon: folder
    wants: [看网盘文件, 我在云上存了什么]
    has:
      - menu: overflow
        has:
          - action: 上传照片;传照片
            wants: [上传照片, 把相册里的图存到云上]
          - action: 扫描文档;拍照扫描
            wants: [扫描文档, 把这张纸变成电子版]
          - form: 新建文件夹;创建文件夹
            submit: 创建
            has:
              - field: 名称
                values: [考研资料, 2025合同]
            wants: ["新建文件夹{名称}", "开个目录放{名称}"]
      - list: 文件
        columns: [名称, 大小, 日期]
        rows: [[婚礼录像.mp4, 4.36GB, 3月2日], [户型图.pdf, 5.8MB, 3月19日], [高数讲义.zip, 268MB, 4月1日], [简历.docx, 92KB, 4月7日], [库存表.xlsx, 1.4MB, 昨天]]
        wants: ["打开{x}", "看看{x}的内容"]
        search: ["搜索{v}", "我存过{v}吗"]
        edit: {名称: ["把{x}重命名为{v}", "{x}改叫{v}"]}
        has:
          - action: 下载
            wants: ["下载{x}", "把{x}弄到手机上"]
          - form: 分享;创建链接
            screen: share
            icon: share
            submit: 复制链接;生成链接
            has:
              - choice: 有效期
                options: {1天: [], 7天: [], 永久: []}
              - field: 提取码
                values: [8k2d, "6619"]
            wants: ["分享{x}，有效期{有效期}", "给{x}生成链接，凭{提取码}才能取"]
          - action: 删除
            icon: delete
            asks: 删除后可在回收站找回
            confirm: 删除
            wants: ["删除{x}", "{x}不用存了"]
  - tab: 传输;传输列表
    screen: files
    icon: swap
    wants: [看传输列表, 东西传完没有]
    has:
      - action: 全部暂停
        at: bar
        wants: [暂停全部任务, 先都别传了]
      - list: 任务
        columns: [名称, 进度]
        rows: [[年会视频, 62.5%], [字体合集, 18.0%], [旅行原片, 94.2%], [英语听力, 等待中], [设计源文件, 失败]]
        each:
          - action: 取消;移除
            wants: ["取消{x}的传输", "{x}不传了"]
          - action: 优先传输;优先
            wants: ["优先传{x}", "{x}急用，插个队"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看账号信息]
    has:
      - fact: 剩余容量;可用空间
        values: [312.8GB, 6.45GB]
        wants: [查剩余容量, 看还能放多少]
        questions: [网盘还剩多大空间？]
      - page: 我的分享;分享记录
        screen: share
        wants: [看我的分享, 我发出去过哪些链接]
        has:
          - action: 清除失效链接;清理失效
            wants: [清除失效链接, 过期的那些都去掉]
      - page: 回收站
        screen: records
        icon: delete
        wants: [打开回收站, 找删错的东西]
        has:
          - action: 全部还原;全部恢复
            wants: [全部还原, 删掉的统统找回来]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开网盘设置, 调整软件选项]
        has:
          - page: 自动备份;备份设置
            screen: storage
            wants: [设置自动备份, 选选哪些要存底]
            has:
              - switch: 照片备份;相册备份
                enable: [开启照片备份, 拍完就自动传上去]
                disable: [关闭照片备份, 我拍的别自己上传]
              - switch: 通讯录备份;联系人备份
                enable: [备份通讯录, 号码也存一份到云上]
                disable: [停止备份通讯录, 号码别放云上]
              - switch: 低电量暂停;省电备份
                enable: [低电量时暂停备份, 快没电就先别传]
                disable: [低电量也备份, 电再少也接着传]
          - section: 传输设置;传输
            has:
              - switch: 仅WLAN传输;仅Wi-Fi传输
                enable: [仅用无线网传输, 别跑我的流量]
                disable: [允许流量传输, 在外面也要能下]
              - choice: 同时下载数;并行任务数
                options: {1个: [挨个儿下], 3个: [], 5个: []}
                wants: ["同时下载{v}", "一次跑{v}任务"]
              - choice: 下载位置;保存路径
                options: {手机存储: [], 存储卡: []}
                wants: ["下载位置改为{v}", "下来的东西放{v}"]
          - page: 安全中心;账号安全
            screen: privacy
            wants: [打开安全中心, 怕账号被盗]
            has:
              - switch: 登录保护;二次验证
                enable: [开启登录保护, 换设备登录得要验证码]
                disable: [关闭登录保护, 每次收验证码太麻烦]
              - field: 安全邮箱;备用邮箱
                values: [yuan88@example.com, mhli@example.cn]
                wants: ["安全邮箱设为{v}", "找回密码的信发到{v}"]
