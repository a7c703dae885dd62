app: 时光相册;留影
screen: photos
has:
  - tab: 照片;图库
    screen: photos
    icon: image
    wants: [看所有照片, 翻翻我拍的东西]
    has:
      - menu: overflow
        has:
          - choice: 筛选;显示内容
            options: {全部: [], 视频: [只看会动的], 截图: []}
            wants: ["筛选{v}", "列出{v}就行"]
          - action: 幻灯片播放;幻灯片
            wants: [播放幻灯片, 一张张自动放给我看]
      - list: 照片
        columns: [名称, 日期, 地点]
        rows: [[洱海日出, 4月5日, 大理], [全家福, 1月29日, 长沙], [猫咪午睡, 3月16日, 家], [生日蛋糕, 2月20日, 武汉], [雪后角楼, 1月6日, 北京]]
        wants: ["打开{x}", "给我看{x}那张"]
        search: ["搜{v}的照片", "我拍过{v}吗"]
        screen: photos
        has:
          - switch: 收藏;喜欢
            enable: ["收藏{x}", "{x}拍得真好，点个心"]
            disable: ["取消收藏{x}", "去掉{x}的小红心"]
          - page: 编辑;修图
            icon: edit
            screen: photos
            wants: ["编辑{x}", "{x}得修一修"]
            has:
              - choice: 裁剪;比例
                options: {正方形: [], 4比3: [], 16比9: []}
                wants: ["把{x}裁成{v}", "{x}的画幅改为{v}"]
              - action: 旋转
                icon: rotate
                wants: ["旋转{x}", "{x}方向不对，转一下"]
          - action: 删除
            icon: delete
            asks: 删除这张照片？
            confirm: 删除
            wants: ["删除{x}", "{x}拍糊了，不要了"]
          - menu: overflow
            has:
              - action: 设为壁纸;用作壁纸
                wants: ["把{x}设为壁纸", "桌面背景换成{x}"]
              - action: 提取文字;识别文字
                wants: ["提取{x}的文字", "把{x}上写的抄下来"]
              - action: 隐藏;移入私密相册
                wants: ["隐藏{x}", "别让人翻到{x}"]
  - tab: 相册;图集
    screen: photos
    icon: folder
    wants: [打开相册列表, 按类别看图]
    has:
      - form: 新建相册;创建相册
        icon: add
        at: bar
        adds: 相册
        submit: 创建;确定
        has:
          - field: 名称;相册名
            values: [宝宝一岁, 2025川西, 装修进度]
        wants: ["新建相册{名称}", "给{名称}单独开一本"]
      - list: 相册
        columns: [名称, 数量]
        rows: [[旅行, 864张], [家人, 327张], [美食, 152张], [证件, 12张], [工作留档, 73张]]
        wants: ["打开{x}相册", "翻翻{x}那一本"]
        edit: {名称: ["把{x}重命名为{v}", "{x}这本改叫{v}"]}
        has:
          - form: 邀请共享;共享相册
            submit: 邀请
            has:
              - field: 手机号
                values: [13787042615, 18907314420]
            wants: ["邀请{手机号}共享{x}", "让{手机号}也能看{x}"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [进入我的, 看个人账号]
    has:
      - fact: 云空间;已用容量
        values: [12.6GB, 48.3GB]
        wants: [查云空间, 看网上存了多少]
        questions: [云端用了多少容量？]
      - action: 清理相似照片;照片瘦身
        wants: [清理相似照片, 连拍的那些只留最好的]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开相册设置, 改一下选项]
        has:
          - page: 云备份;备份
            screen: storage
            wants: [看备份设置, 照片有没有存底]
            has:
              - switch: 自动备份
                enable: [开启自动备份, 手机丢了照片也得在]
                disable: [关闭自动备份, 别再往网上传]
              - choice: 备份画质;上传质量
                options: {原图: [上传时一点别压缩], 高清: [], 省空间: []}
                wants: ["备份画质选{v}", "按{v}上传"]
          - section: 安全分享;隐私
            has:
              - switch: 抹除位置信息;分享时去除位置
                enable: [分享时抹除位置, 别让人知道我在哪拍的]
                disable: [分享时保留位置, 发图要带上拍摄地]
              - switch: 人像归类;人脸聚类
                enable: [开启人像归类, 同一个人的放一起]
                disable: [关闭人像归类, 不要识别我的脸]
          - section: 浏览
            has:
              - switch: 自动播放视频
                enable: [自动播放视频, 滑到就直接放]
                disable: [关闭自动播放, 我点了再放]
              - switch: 回忆推送;那年今日
                enable: [开启回忆推送, 提醒我往年这天拍了啥]
                disable: [关闭回忆推送, 别再给我翻旧照]
              - choice: 每行张数;网格大小
                options: {3张: [小图放大一点], 4张: [], 6张: []}
                wants: ["每行显示{v}", "一排摆{v}"]
