app: 随手笺;拾光便签
screen: notes
has:
  - menu: drawer
    has:
      - page: 最近删除;回收站
        screen: records
        icon: delete
        wants: [看最近删除的便签, 我扔掉的东西还在吗]
        has:
          - list: 已删便签
            columns: [标题, 删除日期]
            rows: [[旧菜单, 3月2日], [搬家清单, 3月9日], [发言草稿, 3月15日], [车位号, 3月20日], [春联备选, 3月21日]]
            each:
              - action: 恢复;还原
                wants: ["恢复{x}", "{x}是误删的，找回来"]
              - action: 彻底删除;永久删除
                asks: 删除后无法找回
                confirm: 删除
                wants: ["彻底删除{x}", "让{x}再也找不回来"]
      - form: 新建文件夹;新建分类
        icon: new_folder
        submit: 确定;创建
        has:
          - field: 名称;文件夹名
            values: [装修, 读书摘抄, 育儿]
        wants: ["新建文件夹{名称}", "多分一类叫{名称}"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开便签设置, 我想改改选项]
        has:
          - section: 样式;显示
            has:
              - choice: 文字大小;字号
                options: {小: [一屏多放点字], 标准: [], 大: [字太小看着费劲]}
                wants: ["字号调成{v}", "用{v}号的字"]
              - choice: 默认纸张;信纸
                options: {空白: [], 横线: [我想要一行行的底纹], 方格: []}
                wants: ["纸张换成{v}", "以后都写在{v}底上"]
              - switch: 显示字数;字数统计
                enable: [显示字数, 想随时知道写了多长]
                disable: [隐藏字数, 别数我写了多少]
          - page: 云同步;同步
            screen: storage
            wants: [看同步设置, 我的便签有没有存到网上]
            has:
              - switch: 仅WLAN同步;仅Wi-Fi下同步
                enable: [只在无线网下同步, 别耗我的流量]
                disable: [允许用流量同步, 在外面也要及时上传]
              - action: 立即同步;马上同步
                says: 同步完成
                wants: [立即同步, 把刚写的传上去]
              - fact: 已用空间;云空间
                values: [46.2MB, 1.08GB]
                wants: [查云空间用量, 看看还存不存得下]
                questions: [便签占了多少云空间？]
          - page: 隐私;安全
            screen: privacy
            wants: [打开隐私设置, 怕别人偷看我记的东西]
            has:
              - switch: 指纹解锁;指纹验证
                enable: [开启指纹解锁, 按手指才能进来]
                disable: [关闭指纹解锁, 每次按手指太麻烦]
              - switch: 识别剪贴板;读取剪贴板
                enable: [允许识别剪贴板, 复制的话自动提示我保存]
                disable: [禁止读剪贴板, 别看我复制了什么]
  - menu: overflow
    has:
      - choice: 视图;布局
        options: {列表: [一行一条地显示], 宫格: [摆成一块块卡片]}
        wants: ["切到{v}视图", "用{v}样子显示"]
      - choice: 排序;排序方式
        options: {编辑时间: [刚改过的放前面], 创建时间: [], 标题: []}
        wants: ["按{v}排序", "照{v}排一下"]
  - form: 新建便签;写便签
    screen: notes
    icon: add
    at: floating
    adds: 便签
    submit: 完成;保存
    has:
      - field: 标题
        values: [窗帘尺寸, 取件码, 周会要点]
      - field: 内容;正文
        values: [宽3.2米，高2.65米, 下周三之前把方案交给李经理。]
      - choice: 分类;文件夹
        options: {生活: [], 工作: [], 灵感: []}
    wants: ["记一条{标题}，内容是{内容}", "在{分类}里建个便签叫{标题}"]
  - list: 便签
    columns: [标题, 分类, 日期]
    rows: [[红烧肉做法, 生活, 今天], [面试问题, 工作, 昨天], [小说开头, 灵感, 4月6日], [礼金往来, 生活, 3月28日], [客户反馈, 工作, 3月12日]]
    wants: ["打开{x}", "我在{x}里记了啥"]
    search: ["搜索{v}", "哪条写到了{v}"]
    edit: {标题: ["把{x}改名为{v}", "{x}的题目换成{v}"], 分类: ["把{x}移到{v}", "{x}应该归在{v}"]}
    each:
      - switch: 置顶
        enable: ["置顶{x}", "{x}要一进来就看见"]
        disable: ["取消置顶{x}", "{x}不用占着最上面"]
    screen: notes
    has:
      - choice: 分享;发送
        icon: share
        at: bar
        options: {文字: [], 长图: [], PDF: []}
        wants: ["以{v}形式分享{x}", "把{x}做成{v}发出去"]
      - menu: overflow
        has:
          - field: 提醒时间;设置提醒
            values: [明天9:00, 5月20日18:30]
            wants: ["{v}提醒我看{x}", "给{x}定个{v}的提醒"]
          - switch: 设为私密;加密
            enable: ["加密{x}", "{x}只能我自己看"]
            disable: ["解密{x}", "{x}不用藏着了"]
          - action: 添加到桌面;发送到桌面
            wants: ["把{x}添加到桌面", "想在主屏幕直接看到{x}"]
          - action: 删除
            asks: 删除这条便签？
            confirm: 删除;确定
            wants: ["删除{x}", "{x}用不着了"]
