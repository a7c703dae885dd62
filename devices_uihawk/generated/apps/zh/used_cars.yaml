app: 淘辆车;老车友集市
screen: shop
has:
  - tab: 买车;选车
    screen: shop
    icon: car
    wants: [打开买车页, 想挑辆二手车]
    has:
      - field: 预算上限;最高价（万）
        values: [8, 12.5, 20]
        wants: ["预算上限设为{v}万", "超过{v}万的车不看"]
      - page: 更多筛选;筛选
        screen: filter
        icon: filter
        wants: [打开筛选, 再加些挑车的条件]
        has:
          - choice: 变速箱;挡位类型
            options: {自动挡: [只看不用踩离合的车], 手动挡: [只看要自己换挡的车], 不限: []}
            wants: ["变速箱选{v}", "挡位条件改成{v}"]
          - choice: 车龄;使用年限
            options: {1年内: [只看开了不满一年的], 3年内: [], 5年内: []}
            wants: ["车龄限定{v}", "要上牌{v}的车"]
          - switch: 一手车;零过户
            enable: [只看一手车, 换过主人的车不要]
            disable: [取消一手车筛选, 转过几手的也可以]
      - form: 预约看车;约试驾
        screen: booking
        submit: 预约;提交
        has:
          - choice: 门店;看车门店
            options: {城北店: [], 高新店: [], 滨江店: []}
          - field: 时间;到店时间
            values: [周六上午, 明天傍晚]
        wants: ["预约{时间}看车", "我{时间}去{门店}试驾"]
  - tab: 卖车;我的车源
    screen: records
    icon: tag
    wants: [进入卖车页, 看我挂出去的车]
    has:
      - form: 发布车源;我要卖车
        icon: add
        adds: 车源
        submit: 发布;提交审核
        has:
          - field: 车型;品牌车型
            values: [朗岳S5, 沐风旅行版]
          - field: 报价;售价（万）
            values: [7.28, 13.6]
          - field: 里程;里程（万公里）
            values: [3.4, 8.9]
        wants: ["发布车源{车型}，报价{报价}万", "我有辆{车型}跑了{里程}万公里，想卖{报价}万"]
      - list: 车源
        columns: [车型, 报价, 里程]
        rows: [[骏驰X3, 9.80, 5.2], [云途两厢, 4.35, 7.6], [星澜纯电, 11.20, 2.1], [拓野皮卡, 6.90, 10.3], [雅乐七座, 14.50, 6.8]]
        wants: ["查看车源{x}", "打开{x}的出售信息"]
        search: ["搜索车源{v}", "我挂的车里有{v}吗"]
        edit: {车型: ["把{x}的车型改为{v}", "{x}型号填错了，是{v}"], 报价: ["{x}报价改成{v}万", "{x}现在{v}万就卖"], 里程: ["{x}里程更新为{v}", "{x}已经跑到{v}万公里"]}
        screen: product
        has:
          - switch: 接受议价;可小刀
            enable: ["{x}设为接受议价", "{x}的价钱可以商量"]
            disable: ["{x}不接受议价", "{x}一口价，不还价"]
          - action: 申请检测;上门验车
            wants: ["给{x}申请检测", "找师傅来查查{x}的车况"]
            says: 检测师将与您联系
          - action: 删除车源;删除
            wants: ["删除车源{x}", "{x}不卖了，信息撤掉"]
            asks: 删除后买家将看不到这辆车
            confirm: 删除;确定
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进入个人中心, 看我的账号]
    has:
      - fact: 已付订金;意向金
        values: [¥2000, ¥500]
        wants: [查已付订金, 看我订车先交了多少]
        questions: [订金交了多少？]
      - page: 设置;账号设置
        screen: settings
        icon: settings
        wants: [打开设置, 修改账号选项]
        has:
          - field: 上牌城市;所在城市
            values: [合肥, 佛山, 洛阳]
            wants: ["上牌城市改为{v}", "我打算在{v}落户上牌"]
          - page: 消息与来电;防打扰
            screen: notifications
            wants: [进入消息与来电设置, 管理谁能联系我]
            has:
              - switch: 允许车商来电;接听商家电话
                enable: [允许车商来电, 车贩子可以给我打电话]
                disable: [禁止车商来电, 别让车贩子再打来]
              - switch: 降价提醒;收藏降价通知
                enable: [开启降价提醒, 看中的车便宜了告诉我]
                disable: [关闭降价提醒, 车价变低也不用通知]
      - form: 车贷计算器;算月供
        screen: calculator
        submit: 开始计算;计算
        has:
          - field: 车价;成交价（万）
            values: [9.6, 15]
          - choice: 首付;首付比例
            options: {两成: [], 三成: [], 五成: []}
          - choice: 期数;贷款期限
            options: {12期: [], 24期: [], 36期: []}
        wants: ["计算{车价}万的车分{期数}的月供", "{车价}万的车首付{首付}、分{期数}，每月还多少"]
      - form: 查维保记录;车况查询
        submit: 查询;提交
        has:
          - field: 报告编号;检测编号
            values: [JC2204817, JC9051362]
        wants: ["查{报告编号}的维保记录", "看看编号{报告编号}那辆车修过没有"]
