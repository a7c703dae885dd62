app: 随手贴;闪记板
screen: notes
has:
  - menu: drawer
    has:
      - page: 常用短语;快捷短语
        screen: records
        icon: copy
        wants: [打开常用短语, 看看存了哪些现成的话]
        has:
          - form: 添加短语;新建短语
            screen: form
            icon: add
            at: bar
            adds: 短语
            submit: 保存;添加
            has:
              - field: 名称
                values: [请假说明, 停车位置]
              - field: 缩写;快捷码
                values: [qj, tc]
            wants: ["添加短语{名称}，缩写{缩写}", "以后打{缩写}就出{名称}，新存一条"]
          - list: 短语
            columns: [名称, 缩写]
            rows: [[收货地址, dz], [发票抬头, fp], [自我介绍, js], [会议开场, kc], [催款话术, ck]]
            wants: ["打开短语{x}", "{x}里存的是什么"]
            search: ["搜索短语{v}", "有没有{v}这条短语"]
            edit: {名称: ["把短语{x}改名为{v}", "{x}改叫{v}"], 缩写: ["{x}的缩写改为{v}", "想用{v}调出{x}"]}
            each:
              - action: 删除;移除
                icon: delete
                wants: ["删除短语{x}", "{x}这句用不上了"]
                asks: 删除这条短语？
                confirm: 删除;确定
      - page: 设置;偏好设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整记事板的选项]
        has:
          - page: 快捷入口;快速记录
            screen: settings
            wants: [打开快捷入口设置, 看看有哪些快速开记的办法]
            has:
              - switch: 悬浮球;悬浮窗
                enable: [开启悬浮球, 在别的应用上面也留个记事按钮]
                disable: [关闭悬浮球, 屏幕边上那个小圆点挡事，去掉]
              - switch: 识别剪贴板;读取剪贴板
                enable: [打开剪贴板识别, 我复制了什么就提示我记下来]
                disable: [关闭剪贴板识别, 别看我复制的内容]
          - choice: 字号;文字大小
            options: {小: [字缩小点，多显示些], 标准: [], 大: [字太小看不清]}
            wants: ["字号设为{v}", "用{v}号的字"]
          - switch: 云同步;自动同步
            enable: [开启云同步, 换台设备也要能看到便签]
            disable: [关闭云同步, 便签只留在本机]
          - fact: 已用空间;占用空间
            values: [36.2 MB, 210 MB]
            wants: [查看已用空间, 看便签占了多少地方]
            questions: [便签用了多少空间？]
  - choice: 排序;排序方式
    icon: sort
    at: bar
    options: {修改时间: [刚改过的放前面], 创建时间: [], 颜色: [同色的便签排一起]}
    wants: ["按{v}排序", "便签照{v}排"]
  - form: 记一条;新建便签
    screen: notes
    icon: add
    at: floating
    adds: 便签
    submit: 完成;贴上
    has:
      - field: 标题
        values: [修伞, 周五交表, 给外婆回电话]
      - field: 内容;正文
        values: [下班路上顺便办, 带上身份证，复印两份]
      - choice: 颜色
        options: {黄色: [], 绿色: [], 粉色: []}
    wants: ["新建便签{标题}", "记一下{标题}，内容写{内容}", "贴一张{颜色}的便签，标题是{标题}"]
  - list: 便签
    columns: [标题, 颜色, 分组]
    rows: [[取件码, 黄色, 生活], [周报要点, 蓝色, 工作], [窗帘尺寸, 绿色, 装修], [想看的展, 粉色, 周末], [报销单号, 白色, 工作], [猫粮牌子, 橙色, 生活]]
    wants: ["打开便签{x}", "{x}里我写了啥"]
    search: ["搜索便签{v}", "找找提到{v}的那张"]
    edit: {标题: ["把{x}重命名为{v}", "{x}的标题换成{v}"], 颜色: ["{x}颜色改为{v}", "把{x}涂成{v}"], 分组: ["把{x}移到{v}分组", "{x}应该归在{v}里"]}
    screen: notes
    has:
      - switch: 置顶;固定在顶部
        enable: ["置顶{x}", "让{x}一直排最前"]
        disable: ["取消置顶{x}", "{x}不用老放最上面"]
      - form: 设提醒;添加提醒
        screen: form
        icon: alarm
        submit: 确定;保存
        has:
          - field: 时间;提醒时间
            values: ["08:20", "19:45"]
        wants: ["给{x}设{时间}的提醒", "{时间}叫我看一眼{x}"]
      - menu: overflow
        has:
          - form: 发送到邮箱;邮件发送
            screen: compose
            submit: 发送
            has:
              - field: 收件人;邮箱
                values: [luyao@example.com, chenmo@example.net]
            wants: ["把{x}发送到{收件人}", "让{收件人}也收到一份{x}"]
          - action: 删除;撕掉
            wants: ["删除便签{x}", "{x}没用了，扔掉"]
            asks: 确定删除这张便签？
            confirm: 删除;确定
