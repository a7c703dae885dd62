app: 密匣;锁芯密码本
screen: records
has:
  - action: 立即锁定;上锁
    icon: lock
    at: bar
    wants: [立即锁定密码本, 我要走开，先把它锁上]
  - list: 条目
    columns: [名称, 用户名, 分类]
    rows: [[青鸟邮箱, linxi_92, 工作], [家里路由器, home_lin, 设备], [橙集商城, xixi0713, 购物], [市图书馆, R2081, 生活], [公司考勤, lin.xi, 工作], [山海契游戏, 夜航船, 娱乐]]
    wants: ["查看条目{x}", "调出{x}的登录信息"]
    search: ["搜索{v}", "我存过{v}的账号吗"]
    edit: {名称: ["条目{x}改名为{v}", "{x}现在叫{v}了"], 用户名: ["{x}的用户名改成{v}", "以后用{v}登录{x}"], 分类: ["{x}的分类改为{v}", "把{x}归到{v}类"]}
    screen: details
    has:
      - action: 复制密码;拷贝密码
        icon: copy
        wants: ["复制{x}的密码", "把{x}的密码放到剪贴板"]
        says: 已复制
      - switch: 置顶;固定在顶部
        enable: ["置顶{x}", "让{x}总排在最上面"]
        disable: ["取消置顶{x}", "{x}不用排最前了"]
      - switch: 查看前验证;二次验证
        enable: ["给{x}开启查看前验证", "看{x}之前要再确认一次身份"]
        disable: ["关闭{x}的查看前验证", "看{x}不用再验一遍"]
      - action: 删除;删除条目
        icon: delete
        at: bar
        wants: ["删除条目{x}", "{x}的账号注销了，不用存了"]
        asks: 删除后无法找回
        confirm: 删除;仍要删除
  - form: 添加账号;新建条目
    screen: form
    icon: add
    at: floating
    adds: 条目
    submit: 保存;存入
    has:
      - field: 名称;网站或应用
        values: [燃气缴费, 远帆网校, 健身房会员]
      - field: 用户名;账号
        values: [lin2046, xiaoxi_run]
      - choice: 分类;所属分类
        options: {工作: [], 生活: [], 购物: [], 娱乐: []}
    wants: ["添加{名称}，用户名{用户名}", "刚注册了{名称}，账号{用户名}，存到{分类}类", "新建条目{名称}"]
  - menu: overflow
    has:
      - page: 密码生成器;随机密码
        screen: password
        icon: key
        wants: [打开密码生成器, 找个工具帮我想密码]
        has:
          - field: 长度;密码位数
            values: [12, 18, 24]
            wants: ["生成长度设为{v}", "随机密码要{v}位的"]
          - switch: 包含符号;特殊字符
            enable: [生成时包含符号, 随机密码里要带标点]
            disable: [生成时不含符号, 随机密码只用字母和数字]
          - action: 重新生成;换一个
            wants: [重新生成密码, 这个随机密码不好记，换一个]
      - page: 安全体检;密码体检
        screen: reports
        icon: shield
        wants: [查看安全体检, 看我的密码够不够安全]
        has:
          - fact: 重复使用;重复密码
            values: [4个, 9个]
            wants: [查重复密码的数量, 看有几个账号用了同样的密码]
            questions: [有多少个重复的密码？]
      - action: 立即备份;备份
        wants: [马上备份密码本, 存个副本以防丢失]
        says: 备份完成
      - page: 设置;选项
        screen: settings
        icon: settings
        wants: [打开设置, 调整密码本的选项]
        has:
          - switch: 自动填充;登录时填充
            enable: [启用自动填充, 登录别的应用时替我填账号]
            disable: [停用自动填充, 账号密码我自己手输]
          - page: 安全;安全设置
            screen: privacy
            wants: [进入安全设置, 看锁定和防泄露的选项]
            has:
              - choice: 自动锁定;闲置锁定
                options: {离开即锁: [一切出去就上锁], 1分钟: [], 5分钟: []}
                wants: ["自动锁定设为{v}", "闲置上锁的时间选{v}"]
              - switch: 禁止截屏;防截屏
                enable: [开启禁止截屏, 别让密码页面被截图]
                disable: [关闭禁止截屏, 我需要在这里截个图]
              - field: 主密码提示;提示语
                values: [小学门口那棵树, 第一辆自行车]
                wants: ["主密码提示改为{v}", "忘了主密码时提示我{v}"]
          - page: 同步;多设备同步
            screen: storage
            wants: [进入同步设置, 看密码怎么传到别的设备]
            has:
              - switch: 云端同步;自动同步
                enable: [开启云端同步, 让平板上也能看到这些账号]
                disable: [关闭云端同步, 密码只存在这台手机上]
              - fact: 上次同步;同步时间
                values: [今天早上, 三天前]
                wants: [查上次同步时间, 看最近一回同步是何时]
                questions: [上次是什么时候同步的？]
              - field: 本机名称;设备名
                values: [林溪的手机, 备用机]
                wants: ["本机名称改为{v}", "这台设备叫{v}"]
