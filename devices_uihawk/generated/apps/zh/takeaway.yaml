app: 饭点到;饭点外卖
screen: food
has:
  - tab: 外卖;首页
    screen: food
    icon: food
    wants: [去点外卖, 饿了，看看吃什么]
    has:
      - choice: 排序;商家排序
        options: {距离: [离我近的放前面], 评分: [先看口碑好的], 配送最快: [饿坏了，谁先送到看谁]}
        wants: ["商家按{v}排", "照{v}来挑店"]
      - switch: 免配送费;免运费
        enable: [只看免配送费的, 不想掏跑腿钱]
        disable: [取消免配送费筛选, 收跑腿钱的也行]
      - list: 商家
        columns: [店名, 评分, 起送]
        rows: [[阿婆砂锅粥, 4.8, ¥20], [川味小灶, 4.6, ¥25], [老街生煎, 4.7, ¥15], [一碗牛肉粉, 4.5, ¥18], [绿野轻食, 4.9, ¥30]]
        wants: ["进{x}看看", "{x}有什么吃的"]
        search: ["搜{v}", "{v}送不送这边"]
        screen: food
        has:
          - switch: 收藏;关注店铺
            enable: ["收藏{x}", "{x}好吃，记下来"]
            disable: ["取消收藏{x}", "{x}变味了，不留了"]
          - action: 领券;领红包
            wants: ["领{x}的券", "{x}有优惠就帮我拿上"]
            says: 领取成功
  - tab: 订单;我的订单
    screen: orders
    icon: receipt
    wants: [查看订单, 我点过些什么]
    has:
      - list: 订单
        columns: [餐品, 实付, 备注]
        rows: [[黄焖鸡米饭, ¥23.50, 多加汤汁], [酸菜鱼, ¥58.80, 不要香菜], [鲜肉馄饨, ¥16.00, 汤分开装], [麻辣香锅, ¥42.60, 少油微辣], [杨枝甘露, ¥19.90, 到了放门口]]
        wants: ["看{x}那单", "我点的{x}怎样了"]
        edit: {备注: ["{x}的备注改成{v}", "{x}那单跟店家说{v}"]}
        screen: orders
        has:
          - action: 催单;催一催
            wants: ["{x}催下单", "{x}怎么还不来，让他们快点"]
            says: 已通知商家
          - action: 再来一单;再次购买
            wants: ["{x}再来一单", "还想吃上回的{x}"]
          - menu: overflow
            has:
              - action: 申请退款;退单
                wants: ["{x}申请退款", "{x}点错了，把钱还我"]
                asks: 确定申请退款？
                confirm: 申请;确定
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [打开我的主页, 看看个人账号]
    has:
      - form: 新增地址;添加送餐地址
        screen: address
        submit: 保存地址;保存
        has:
          - field: 地址;送达地点
            values: [创智大厦B座1206, 梧桐苑7栋301]
          - field: 电话;手机号
            values: [13788204519, 15012673348]
          - choice: 标签;地址类型
            options: {家: [], 公司: [], 学校: []}
        wants: ["添加地址{地址}，电话{电话}", "以后饭送{地址}，打{电话}，标成{标签}"]
      - fact: 红包;可用红包
        values: [3个, 8个]
        wants: [查红包数量, 看看还能抵几回钱]
        questions: [我有几个红包？]
      - page: 设置;应用设置
        screen: settings
        icon: settings
        at: bar
        wants: [打开设置, 改改软件的选项]
        has:
          - page: 点餐偏好;下单偏好
            screen: settings
            wants: [设置点餐偏好, 让店家记住我的习惯]
            has:
              - choice: 餐具;餐具份数
                options: {无需餐具: [我自己有筷子], 一份: [], 按餐量: [筷子让店家看着给]}
                wants: ["餐具默认选{v}", "以后餐具都是{v}"]
              - choice: 缺货处理;遇缺货时
                options: {电话沟通: [菜没了就打给我], 缺货退款: [没有的菜直接退钱], 取消整单: []}
                wants: ["缺货时{v}", "菜卖完了就{v}"]
              - field: 常用备注;默认备注
                values: [不吃葱蒜，谢谢, 孩子在睡觉，请别敲门]
                wants: ["常用备注写{v}", "每单都带上一句{v}"]
              - switch: 无接触配送;放门口
                enable: [开启无接触配送, 饭搁下就行，不用见面]
                disable: [关闭无接触配送, 一定要交到我手上]
          - page: 隐私设置;隐私
            screen: privacy
            wants: [打开隐私设置, 管管谁能看到我的信息]
            has:
              - switch: 号码保护;虚拟号
                enable: [开启号码保护, 别让骑手知道我的真电话]
                disable: [关掉号码保护, 让骑手直接打我手机]
              - switch: 定位;位置授权
                enable: [允许定位, 自动认出我在哪]
                disable: [关闭定位, 不许获取我在哪]
          - page: 通知;消息提醒
            screen: notifications
            wants: [管理通知, 弹的消息太多想挑挑]
            has:
              - switch: 配送进度;订单动态
                enable: [打开配送进度通知, 骑手快到了告诉我]
                disable: [关闭配送进度通知, 骑手到哪不用汇报]
              - switch: 饭点提醒;订餐提醒
                enable: [开启饭点提醒, 我一忙就忘了吃，叫我一声]
                disable: [关掉饭点提醒, 别催我吃东西]
              - switch: 红包到期;过期提醒
                enable: [红包到期前提醒我, 优惠快作废了说一声]
                disable: [关闭红包到期提醒, 优惠作废也不用说]
          - action: 清理缓存;清除缓存
            wants: [清理缓存, 给手机腾点地方]
            says: 清理完成
          - action: 注销账号;永久注销
            wants: [注销我的账号, 再也不用了，把号销掉]
            asks: 注销后红包和订单将被清空
            confirm: 确认注销;确定
