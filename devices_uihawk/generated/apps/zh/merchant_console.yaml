app: 旺铺掌柜;商家工作台
screen: reports
has:
  - fact: 今日成交;今日营业额
    values: [¥4826.50, ¥1293.80]
    wants: [查今日成交, 今天生意怎么样]
    questions: [今天卖了多少钱？]
  - switch: 营业中;接单
    enable: [开始营业, 开门做生意了]
    disable: [暂停营业, 今天打烊了]
  - page: 商品管理;商品
    screen: records
    icon: tag
    wants: [打开商品管理, 看看店里在卖什么]
    has:
      - form: 发布商品;新增商品
        screen: form
        icon: add
        adds: 商品
        submit: 发布;保存
        has:
          - field: 名称;商品标题
            values: [茉莉银针, 陈皮白茶]
          - field: 售价;价格
            values: [68.80, 135]
          - field: 库存;数量
            values: [50, 200]
        wants: ["发布{名称}，售价{售价}，库存{库存}", "新到了{名称}，按{售价}元卖"]
      - list: 商品
        columns: [名称, 售价, 库存]
        rows: [[明前龙井, 168.00, 42], [桂花乌龙, 59.90, 130], [白瓷盖碗, 45.50, 18], [熟普小饼, 88.00, 76], [竹制茶盘, 119.00, 9]]
        search: ["搜商品{v}", "店里有{v}吗"]
        edit: {售价: ["{x}售价改为{v}", "{x}以后卖{v}"], 库存: ["{x}库存改成{v}", "{x}还剩{v}件"]}
        each:
          - switch: 上架;在售
            enable: ["上架{x}", "让顾客能买{x}"]
            disable: ["下架{x}", "{x}先不卖了"]
          - action: 删除;移除
            wants: ["删除{x}", "{x}再也不进货了，清掉"]
            asks: 确定删除该商品？
            confirm: 删除;确定
  - page: 订单管理;订单
    screen: orders
    icon: receipt
    wants: [打开订单管理, 谁在店里买了东西]
    has:
      - choice: 状态;订单状态
        options: {待发货: [看还没寄出的], 退款中: [看要退钱的], 已完成: []}
        wants: ["筛选{v}订单", "只列{v}的"]
      - list: 订单
        columns: [订单号, 买家, 实付]
        rows: [[D31082, 梁女士, 227.90], [D31079, 贺先生, 88.00], [D31065, 茶客小何, 336.00], [D31051, 尹女士, 45.50], [D31047, 老范, 178.90]]
        wants: ["查看订单{x}", "{x}买了些啥"]
        screen: details
        has:
          - form: 发货;填写物流
            screen: form
            submit: 确认发货;提交
            has:
              - field: 运单号;快递单号
                values: [FY77301925, YD40618832]
            wants: ["{x}发货，运单号{运单号}", "{x}已经寄了，单子是{运单号}"]
          - action: 退款;同意退款
            wants: ["给{x}退款", "把{x}的钱还给人家"]
            asks: 款项将原路退回
            confirm: 退款;确定
  - page: 营销;优惠券
    screen: offers
    icon: ticket
    wants: [打开营销中心, 想搞点促销]
    has:
      - form: 新建优惠券;创建
        screen: form
        adds: 优惠券
        submit: 创建;保存
        has:
          - field: 名称;券名称
            values: [年货节券, 开春尝鲜券]
          - field: 面额;减免金额
            values: [8.8, 20]
        wants: ["新建{名称}，面额{面额}", "给顾客发个减{面额}元的{名称}"]
      - list: 优惠券
        columns: [名称, 面额]
        rows: [[新客券, 5], [回头客券, 10], [生日券, 18.8], [满减券, 30], [关注礼券, 3]]
        edit: {面额: ["{x}面额改为{v}", "{x}改成减{v}元"]}
        each:
          - action: 停发;结束
            wants: ["停发{x}", "{x}别再让人领了"]
  - page: 店铺设置;设置
    screen: settings
    icon: settings
    wants: [打开店铺设置, 改改店里的规矩]
    has:
      - field: 公告;店铺公告
        values: [春节期间暂停发货，初八恢复, 新茶已到，欢迎选购]
        wants: ["公告改为{v}", "告诉进店的人{v}"]
      - page: 交易设置;交易
        screen: settings
        wants: [打开交易设置, 调调下单付款的规则]
        has:
          - field: 包邮门槛;满额包邮
            values: [59, 99.90]
            wants: ["包邮门槛设为{v}", "买够{v}元就免运费"]
          - choice: 减库存;库存扣减
            options: {下单时: [拍下就给人留货], 付款后: [给了钱才算占货]}
            wants: ["改为{v}减库存", "存货在{v}扣"]
          - switch: 自动催付;催付提醒
            enable: [开启自动催付, 拍了不给钱的提醒一下]
            disable: [关闭自动催付, 别去催顾客掏钱]
          - switch: 到店自提;支持自提
            enable: [支持到店自提, 让顾客能上门来拿]
            disable: [关闭到店自提, 一律走快递]
      - switch: 自动打印;打印小票
        enable: [开启自动打印, 来单就出小票]
        disable: [关闭自动打印, 别再浪费纸了]
  - form: 提现;货款提现
    screen: transfer
    icon: wallet
    submit: 确认提现;提交
    has:
      - field: 金额;提现金额
        values: [3000, 8652.40]
    wants: ["提现{金额}元", "把{金额}块货款转到我卡上"]
