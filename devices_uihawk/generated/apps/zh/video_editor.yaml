app: 片刻剪;帧好剪辑
screen: video
has:
  - form: 开始创作;新建项目
    icon: add
    at: floating
    adds: 草稿
    submit: 创建;进入剪辑
    has:
      - field: 名称;项目名称
        values: [毕业季混剪, 厨房改造记, 夜骑记录]
      - choice: 比例;画面比例
        options: {竖屏: [], 横屏: [], 方形: []}
      - field: 配乐;背景音乐
        values: [晴天口哨, 慢步钢琴]
    wants: ["新建项目{名称}", "剪一条{比例}的{名称}", "开个草稿{名称}，配乐用{配乐}"]
  - list: 草稿
    columns: [名称, 比例, 配乐]
    rows: [[青海自驾, 横屏, 远方公路], [宝宝周岁, 竖屏, 八音盒], [咖啡拉花, 方形, 午后爵士], [球赛集锦, 横屏, 热血鼓点], [新品开箱, 竖屏, 轻快电子], [年会回顾, 横屏, 温暖弦乐]]
    wants: ["打开草稿{x}", "接着剪{x}"]
    search: ["搜索草稿{v}", "找我剪了一半的{v}"]
    edit: {名称: ["把{x}重命名为{v}", "{x}这条改叫{v}"], 比例: ["{x}的比例改为{v}", "把{x}做成{v}的"], 配乐: ["{x}的配乐换成{v}", "{x}背景里放{v}"]}
    screen: video
    has:
      - switch: 原声;视频原声
        enable: ["打开{x}的原声", "{x}保留拍摄时的声音"]
        disable: ["关闭{x}的原声", "{x}现场太吵，只留配乐"]
      - switch: 防抖;画面稳定
        enable: ["给{x}开启防抖", "{x}画面太晃，稳一稳"]
        disable: ["关掉{x}的防抖", "{x}保留手持的晃动感"]
      - action: 识别字幕;自动字幕
        icon: subtitles
        wants: ["给{x}识别字幕", "把{x}里说的话打到画面上"]
        says: 字幕已生成
      - form: 导出;导出视频
        icon: upload
        at: bar
        submit: 开始导出;保存到相册
        has:
          - choice: 分辨率;清晰度
            options: {720P: [], 1080P: [], 4K: []}
          - choice: 帧率;每秒帧数
            options: {24帧: [], 30帧: [], 60帧: []}
        wants: ["以{分辨率}导出{x}", "{x}剪好了，出一版{分辨率}、{帧率}的成片"]
      - menu: overflow
        has:
          - action: 复制草稿;创建副本
            wants: ["复制草稿{x}", "照{x}再留一份，我要改另一版"]
          - action: 删除;删除草稿
            wants: ["删除草稿{x}", "{x}剪废了，扔掉"]
            asks: 草稿删除后不可恢复
            confirm: 删除;确认
  - menu: overflow
    has:
      - page: 存储管理;空间清理
        screen: storage
        icon: storage
        wants: [打开存储管理, 看剪辑软件占的空间]
        has:
          - fact: 草稿占用;草稿大小
            values: [6.8GB, 940MB]
            wants: [查草稿占用, 看草稿占了多大地方]
            questions: [草稿一共多大？]
          - action: 清理素材缓存;清除缓存
            wants: [清理素材缓存, 删掉临时素材腾地方]
            says: 清理完成
      - page: 设置;偏好设置
        screen: settings
        icon: settings
        wants: [进入设置, 改剪辑软件的偏好]
        has:
          - page: 剪辑默认值;编辑偏好
            screen: settings
            wants: [打开剪辑默认值, 调整新项目的初始参数]
            has:
              - field: 图片时长;照片默认秒数
                values: [2, 3.5, 5]
                wants: ["图片时长设为{v}秒", "每张照片停留{v}秒"]
              - choice: 默认转场;片段过渡
                options: {无: [片段之间直接硬切], 叠化: [], 闪黑: [换镜头时黑一下]}
                wants: ["默认转场改为{v}", "镜头之间的过渡选{v}"]
          - switch: 自动添加片尾;默认片尾
            enable: [开启自动添加片尾, 每条视频最后都带上片尾]
            disable: [关闭自动添加片尾, 视频结尾别再多出一段]
          - field: 水印署名;个人水印
            values: [阿屿影像, 小周在路上]
            wants: ["水印署名改为{v}", "视频角上标{v}"]
          - page: 字幕样式;默认字幕
            screen: display
            wants: [打开字幕样式, 调整字幕长什么样]
            has:
              - choice: 字幕位置;位置
                options: {底部: [字幕放画面下边], 居中: [字幕摆在正中间], 顶部: []}
                wants: ["字幕位置改为{v}", "让字幕{v}显示"]
              - switch: 文字描边;黑色描边
                enable: [给字幕加描边, 字的外面勾一圈黑边]
                disable: [去掉字幕描边, 字周围不要黑边]
              - switch: 双语字幕;中英对照
                enable: [开启双语字幕, 中文下面再配一行英文]
                disable: [关闭双语字幕, 字幕只留中文]
          - switch: 流畅预览;低清预览
            detail: 不影响导出画质
            enable: [开启流畅预览, 剪的时候太卡，降低预览画质]
            disable: [关闭流畅预览, 剪的时候也看原画质]
