app: 悦享积分;橙果会员汇
screen: shop
has:
  - fact: 可用积分;我的积分
    values: [12860, 3475]
    wants: [查看可用积分, 看我攒了多少分]
    questions: [我现在有多少积分？]
  - action: 签到;每日签到
    icon: check_in
    wants: [完成今日签到, 把今天的签到积分领了]
    says: 积分 +10
  - page: 兑好礼;积分兑换
    screen: shop
    icon: gift
    wants: [打开积分兑换, 看积分能换些什么]
    has:
      - switch: 只看可兑;我能兑换
        enable: [只看可兑的礼品, 分不够的就别显示了]
        disable: [取消只看可兑, 换不起的也列出来]
      - list: 礼品
        columns: [名称, 所需积分, 剩余]
        rows: [[折叠雨伞, 2800, 56], [保温饭盒, 4500, 23], [纯棉浴巾, 3200, 140], [桌面风扇, 6900, 8], [五常大米, 5200, 71], [洗车券, 1500, 300]]
        wants: ["查看礼品{x}", "{x}是什么样的"]
        search: ["搜索礼品{v}", "能换到{v}吗"]
        screen: product
        has:
          - form: 立即兑换;兑换
            screen: checkout
            submit: 确认兑换;提交
            has:
              - field: 数量
                values: [2, 3]
              - choice: 领取方式
                options: {快递到家: [], 门店自取: []}
            wants: ["兑换{数量}份{x}", "用积分换{x}，{领取方式}"]
          - switch: 心愿单;想要
            enable: ["把{x}加入心愿单", "先记着{x}，攒够分再换"]
            disable: ["把{x}移出心愿单", "{x}我不想要了"]
  - section: 积分服务;常用功能
    has:
      - form: 积分转赠;送积分
        screen: transfer
        icon: coins
        submit: 确认转赠;赠送
        has:
          - field: 会员号;对方会员号
            values: [M6620418, M3079552]
          - field: 积分数;转赠数量
            values: [500, 1800]
        wants: ["转赠{积分数}积分给{会员号}", "从我这儿分{积分数}分给会员{会员号}"]
      - form: 积分补登;小票补录
        screen: form
        icon: receipt
        submit: 提交审核;提交
        has:
          - field: 小票号;流水号
            values: [XP20931, XP77408]
          - field: 金额;消费金额
            values: [236.50, 89]
        wants: ["补登小票{小票号}，金额{金额}", "花了{金额}元没给我积分，单号是{小票号}"]
  - page: 会员中心;我的
    screen: profile
    icon: crown
    wants: [进入会员中心, 看我的会员资料]
    has:
      - page: 收货地址;地址管理
        screen: address
        icon: location
        wants: [打开收货地址, 看礼品都能寄到哪]
        has:
          - form: 新增地址;添加地址
            screen: address
            icon: add
            adds: 地址
            submit: 保存
            has:
              - field: 收货人
                values: [邵文, 葛小满]
              - field: 详细地址
                values: [云杉路18号302, 望湖街7号]
            wants: ["新增地址：{收货人}，{详细地址}", "以后也要给{收货人}寄，住{详细地址}"]
          - list: 地址
            columns: [收货人, 详细地址, 电话]
            rows: [[孟晴, 青枫路66号, 13800000217], [孟国栋, 石桥巷3号, 13800000584], [简宁, 科创园B座, 13800000936], [柳阿姨, 南堤新村12栋, 13800000471], [常乐, 学府路90号, 13800000765]]
            wants: ["打开{x}的地址", "看{x}的收件信息"]
            search: ["搜索地址{v}", "存过{v}的收件信息吗"]
            edit: {收货人: ["把收货人{x}改为{v}", "{x}那条改由{v}签收"], 详细地址: ["{x}的地址改为{v}", "{x}搬到{v}了"], 电话: ["{x}的电话改成{v}", "{x}换号了，是{v}"]}
            screen: address
            has:
              - action: 设为默认;默认地址
                wants: ["把{x}设为默认地址", "礼品平时都寄给{x}"]
              - action: 删除;删除地址
                wants: ["删除{x}的地址", "以后不会再给{x}寄了"]
                asks: 确定删除该地址？
                confirm: 删除;确定
      - page: 设置;会员设置
        screen: settings
        icon: settings
        wants: [打开会员设置, 改改积分的使用偏好]
        has:
          - switch: 积分抵现;自动抵扣
            enable: [开启积分抵现, 结账时拿积分当钱花]
            disable: [关闭自动抵扣, 积分我要攒着，付款别动它]
          - choice: 到期提醒;过期提醒
            options: {提前7天: [积分作废前一周告诉我], 提前30天: [积分作废前一个月告诉我]}
            wants: ["到期提醒设为{v}", "积分快过期时{v}通知我"]
          - field: 生日
            values: [5月21日, 12月3日]
            wants: ["生日改为{v}", "我是{v}出生的"]
