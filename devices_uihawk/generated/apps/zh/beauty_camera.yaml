app: 桃颜相机;柔光自拍
screen: camera
has:
  - tab: 拍摄;相机
    screen: camera
    icon: camera
    wants: [进入拍摄, 我想自拍]
    has:
      - action: 翻转;切换镜头
        icon: flip_camera
        at: bar
        wants: [翻转镜头, 换另一面的摄像头]
      - action: 拍照;快门
        icon: camera
        wants: [拍一张, 就现在，咔嚓一下]
      - page: 美颜;美化
        screen: camera
        icon: magic
        wants: [调美颜, 把我弄好看点]
        has:
          - choice: 磨皮
            options: {关闭: [保留皮肤本来的纹理], 自然: [], 强: [皮肤越光滑越好]}
            wants: ["磨皮调到{v}", "皮肤处理选{v}"]
          - field: 瘦脸;小脸
            values: ["20", "35", "60"]
            wants: ["瘦脸调到{v}", "脸收窄到{v}"]
          - switch: 祛痘;祛斑祛痘
            enable: [打开祛痘, 遮掉脸上的瑕疵]
            disable: [关闭祛痘, 我的痣要留着]
          - action: 重置;恢复默认
            asks: 恢复默认美颜效果？
            confirm: 恢复
            wants: [重置美颜, 调乱了，回到最初的样子]
      - menu: overflow
        has:
          - choice: 延时拍摄;定时
            options: {关闭: [按下就立刻拍], 3秒: [], 10秒: [多给点时间让我跑过去合影]}
            wants: ["延时设为{v}", "快门倒数选{v}"]
          - choice: 画幅;比例
            options: {全屏: [], 3比4: [], 1比1: [拍成正方形]}
            wants: ["画幅改成{v}", "用{v}取景"]
          - switch: 补光;柔光灯
            enable: [打开补光, 太暗了脸看不清]
            disable: [关闭补光, 光太晃眼]
          - switch: 触屏拍摄;点屏拍照
            enable: [开启触屏拍摄, 点哪儿都能照]
            disable: [关闭触屏拍摄, 老是误碰就照了]
  - tab: 素材;滤镜
    screen: photos
    icon: palette
    wants: [逛逛素材, 有什么新效果]
    has:
      - list: 滤镜
        columns: [名称, 风格, 使用人数]
        rows: [[奶杏, 人像, 32.5万], [旧港, 复古, 18.1万], [海盐, 清新, 9.6万], [焦糖, 美食, 7.2万], [墨影, 黑白, 4.8万]]
        wants: ["预览{x}", "{x}是什么效果"]
        search: ["搜{v}滤镜", "有没有{v}的效果"]
        each:
          - switch: 收藏
            enable: ["收藏{x}", "{x}留着以后用"]
            disable: ["取消收藏{x}", "{x}看腻了"]
        has:
          - action: 立即使用;拍同款
            wants: ["使用{x}", "我也要拍{x}这种"]
          - action: 下载
            wants: ["下载{x}", "没网时也想用{x}"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看个人主页]
    has:
      - form: 制作证件照;证件照
        submit: 生成;开始制作
        has:
          - choice: 尺寸;规格
            options: {一寸: [], 二寸: [], 小二寸: []}
          - choice: 底色;背景
            options: {白底: [], 蓝底: [], 红底: []}
        wants: ["做张{尺寸}{底色}证件照", "报名要用{底色}的{尺寸}照片"]
      - page: 会员中心;VIP
        screen: subscription
        icon: crown
        wants: [看会员权益, 付费能多用什么]
        has:
          - fact: 到期时间;有效期
            values: [2025-09-14, 2026-01-31]
            wants: [查会员到期时间, 看还能用多久]
            questions: [会员哪天到期？]
          - switch: 自动续费;连续包月
            enable: [开通自动续费, 到期直接接着扣]
            disable: [取消自动续费, 下个月别扣钱]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开相机设置, 调整软件选项]
        has:
          - section: 拍摄设置;拍摄
            has:
              - switch: 自拍镜像;前置镜像
                enable: [打开镜像, 拍出来要和照镜子一样]
                disable: [关闭镜像, 衣服上的字拍反了]
              - switch: 快门声;拍照声音
                enable: [打开快门声, 拍到了要响一下]
                disable: [关闭快门声, 在图书馆拍照不能出声]
              - switch: 参考线;九宫格
                enable: [显示参考线, 我老是拍歪]
                disable: [隐藏参考线, 画面上的格子碍眼]
          - page: 水印;水印设置
            screen: settings
            wants: [设置水印, 改改照片角上的标记]
            has:
              - switch: 时间水印;日期水印
                enable: [加时间水印, 印上是哪天拍的]
                disable: [去掉时间水印, 角上别印日期]
              - field: 自定义文字;署名
                values: [小鹿的日常, 摄于2025年夏]
                wants: ["水印文字改成{v}", "每张都印上{v}"]
          - choice: 保存画质;照片质量
            options: {标准: [照片别太占地方], 高清: [], 超清: [越清楚越好]}
            wants: ["画质设为{v}", "按{v}存照片"]
