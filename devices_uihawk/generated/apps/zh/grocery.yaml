app: 鲜邻买菜;菜篮到家
screen: shop
has:
  - tab: 分类;买菜
    screen: shop
    icon: grid
    wants: [去挑菜, 看看今天有啥新鲜的]
    has:
      - choice: 品类;分类
        options: {蔬菜: [想买点绿叶子], 水果: [], 肉禽蛋: [想买点荤的], 水产: [看看鱼虾]}
        wants: ["切到{v}", "我想买{v}"]
      - list: 商品
        columns: [名称, 规格, 价格]
        rows: [[上海青, 300克, ¥3.99], [沙瓤番茄, 500克, ¥6.80], [鲜活基围虾, 250克, ¥26.90], [散养土鸡蛋, 10枚, ¥15.80], [精品肋排, 400克, ¥29.50], [嫩豆腐, 1盒, ¥2.60]]
        wants: ["看看{x}", "{x}品质怎么样"]
        search: ["搜{v}", "今天有{v}卖吗"]
        each:
          - action: 加入菜篮;加购
            icon: add
            wants: ["把{x}加入菜篮", "来一份{x}"]
            says: 已加入
        screen: product
        has:
          - fact: 保质期;保鲜期
            values: [2天, 5天]
            wants: ["查{x}的保质期", "{x}能放多久"]
            questions: ["{x}保质期几天？"]
          - switch: 常买;加入常购
            enable: ["把{x}设为常买", "{x}我每周都要，记上"]
            disable: ["把{x}移出常买", "{x}吃腻了"]
  - tab: 菜篮;购物车
    screen: cart
    wants: [打开菜篮, 看看我挑了些啥]
    has:
      - list: 已选商品
        columns: [名称, 份数]
        rows: [[小葱, 1], [黄心土豆, 2], [鲜牛奶, 3], [红富士, 4], [手擀面, 2]]
        edit: {份数: ["{x}改成{v}份", "{x}我要{v}份才够"]}
        each:
          - action: 删除;移出
            wants: ["删掉{x}", "家里还有{x}，不买了"]
      - form: 去结算;结算
        screen: checkout
        submit: 提交订单;立即支付
        says: 下单成功
        has:
          - choice: 时段;送达时间
            options: {尽快: [], 今天傍晚: [], 明天上午: []}
          - field: 备注;订单留言
            values: [鱼请帮忙杀好, 鸡蛋别压在下面]
        wants: ["结算，{时段}送到", "就买这些，{时段}送来，告诉他们{备注}"]
  - tab: 我的;会员中心
    screen: profile
    icon: profile
    wants: [进会员中心, 看看我的账户]
    has:
      - action: 签到;每日签到
        icon: gift
        wants: [签个到, 把今天的积分领了]
        says: 积分加5
      - form: 售后;申请售后
        screen: help
        submit: 提交申请;提交
        has:
          - field: 商品;问题商品
            values: [草莓, 鲈鱼, 香蕉]
          - field: 金额;退款金额
            values: [12.90, 23.50]
          - choice: 原因;售后原因
            options: {不新鲜: [], 分量不足: [], 漏送: []}
        wants: ["{商品}{原因}，申请售后", "{商品}{原因}，赔我{金额}元"]
      - page: 设置;账户设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件的选项]
        has:
          - page: 配送设置;收货偏好
            screen: address
            wants: [打开配送设置, 改改菜怎么送]
            has:
              - choice: 收货方式;取货方式
                options: {送货上门: [我懒得下楼], 门店自提: [下班顺路自己拿]}
                wants: ["收货方式选{v}", "以后都{v}"]
              - field: 门牌号;楼栋门牌
                values: [12栋2单元603, 3号楼1801]
                wants: ["门牌号改成{v}", "我家在{v}"]
              - switch: 加冰袋;冷链保鲜
                enable: [默认加冰袋, 天热怕肉捂坏]
                disable: [不加冰袋, 天冷了不用降温]
              - switch: 环保袋;循环包装
                enable: [使用环保袋, 想少用点塑料]
                disable: [不用环保袋, 还是普通包装吧]
              - switch: 缺货替换;同类替换
                enable: [允许缺货替换, 卖完了就拿差不多的]
                disable: [关闭缺货替换, 没有就算了，别乱换]
          - page: 消息;消息通知
            screen: notifications
            wants: [管理消息通知, 推送太多想理一理]
            has:
              - switch: 到货提醒;补货通知
                enable: [开启到货提醒, 卖光的菜又有了就叫我]
                disable: [关闭到货提醒, 补没补上不用说]
              - switch: 晚市折扣;清仓提醒
                enable: [订阅晚市折扣, 打烊前甩卖告诉我]
                disable: [退订晚市折扣, 打烊甩卖别喊我]
          - switch: 大字模式;关怀模式
            enable: [打开大字模式, 老花眼看不清]
            disable: [关闭大字模式, 一屏显示得太少了]
          - page: 关于;关于鲜邻
            screen: about
            wants: [打开关于页面, 了解一下这家公司]
            has:
              - page: 经营资质;证照信息
                screen: terms
                wants: [查看经营资质, 他们有卖食品的许可吗]
              - fact: 客服电话;服务热线
                values: [400-677-2190, 400-915-3308]
                wants: [查客服电话, 投诉该打哪个号]
                questions: [客服电话是多少？]
          - action: 退出登录;退出账号
            wants: [退出登录, 把我的号下掉]
