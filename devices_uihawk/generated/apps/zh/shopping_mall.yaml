app: 橙集商城;好物集
screen: shop
has:
  - tab: 首页;推荐
    screen: shop
    icon: home
    wants: [随便逛逛, 看看今天推荐什么]
    has:
      - choice: 排序;排序方式
        options: {综合: [], 销量: [卖得最好的放前面], 价格升序: [先看便宜的, 预算不多，从低价看起]}
        wants: ["商品按{v}排", "我想照{v}来挑"]
      - list: 商品
        columns: [名称, 价格, 销量]
        rows: [[纯棉四件套, ¥189.00, 2300件], [陶瓷保温杯, ¥59.90, 860件], [折叠晾衣架, ¥76.50, 1.2万件], [护眼台灯, ¥128.00, 540件], [羊毛围巾, ¥99.00, 317件]]
        wants: ["看看{x}的详情", "我想了解一下{x}"]
        search: ["搜{v}", "有没有卖{v}的"]
        screen: product
        has:
          - switch: 收藏;想要
            enable: ["收藏{x}", "{x}先记着，以后再买"]
            disable: ["取消收藏{x}", "{x}我不惦记了"]
          - action: 加入购物车;加购
            icon: add
            wants: ["把{x}加购", "{x}我要了，待会儿一起结账"]
            says: 已加入购物车
  - tab: 购物车;购物袋
    screen: cart
    wants: [打开购物车, 看看挑好还没付钱的东西]
    has:
      - list: 已选商品
        columns: [名称, 数量, 单价]
        rows: [[抽纸整箱, 2, ¥39.90], [洗衣凝珠, 1, ¥45.80], [防滑拖鞋, 3, ¥16.90], [不粘炒锅, 1, ¥159.00], [收纳箱, 4, ¥22.50]]
        edit: {数量: ["{x}的数量改成{v}", "{x}我要{v}件"]}
        each:
          - action: 删除;移除
            wants: ["删掉{x}", "{x}不打算买了"]
            asks: 确定移除该商品？
            confirm: 确定;移除
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [打开个人中心, 看看我的账号]
    has:
      - form: 新增地址;添加收货地址
        screen: address
        submit: 保存;保存并使用
        says: 地址已保存
        has:
          - field: 收货人;姓名
            values: [林晓雯, 赵建国, 何思远]
          - field: 手机号;联系电话
            values: [13805712468, 15926340817]
          - field: 详细地址;街道门牌
            values: [杭州市文苑路88号3幢502, 武汉市桂园街16号]
        wants: ["加个地址：{收货人}，{手机号}，{详细地址}", "以后东西寄到{详细地址}，找{收货人}，电话{手机号}"]
      - page: 设置;账户设置
        screen: settings
        icon: settings
        at: bar
        wants: [打开设置, 我要调一下软件的选项]
        has:
          - field: 昵称;用户名
            values: [爱喝乌龙茶, 小满同学, 南风知意]
            wants: ["昵称改成{v}", "以后叫我{v}"]
          - page: 消息通知;推送管理
            screen: notifications
            wants: [管理消息通知, 看看哪些事会提醒我]
            has:
              - switch: 物流通知;发货提醒
                enable: [打开物流通知, 包裹有动静就告诉我]
                disable: [关掉物流通知, 快递到哪了不用跟我说]
              - switch: 优惠促销;活动推送
                enable: [接收促销消息, 打折的时候叫上我]
                disable: [关闭促销推送, 别再给我发广告了]
              - switch: 降价提醒;降价通知
                detail: 关注的商品降价时通知
                enable: [开启降价提醒, 看中的东西便宜了说一声]
                disable: [关闭降价提醒, 我不关心价钱变没变]
          - page: 隐私;隐私管理
            screen: privacy
            wants: [查看隐私选项, 我担心个人信息泄露]
            has:
              - switch: 个性化推荐;猜你喜欢
                enable: [开启个性化推荐, 多给我看合我口味的]
                disable: [关掉个性化推荐, 别拿我看过的东西猜我想买啥]
              - switch: 匿名评价;默认匿名
                enable: [评价默认匿名, 晒单时别露我的名字]
                disable: [取消匿名评价, 晒单可以署我的名]
              - action: 清空足迹;清除浏览记录
                wants: [清空我的足迹, 不想让人知道我逛过什么]
                asks: 清空后无法恢复
                confirm: 清空;确定
          - page: 通用;通用设置
            screen: settings
            wants: [看看通用选项, 调整一下基础功能]
            has:
              - choice: 图片质量;图片清晰度
                options: {智能: [], 高清: [商品照片太糊了], 省流: [流量不多，图糊点没事]}
                wants: ["图片质量选{v}", "用{v}模式加载图片"]
              - choice: 视频自动播放;自动播放
                options: {始终: [], 仅WiFi: [连着无线网才自己播], 从不: [别让视频自己动起来]}
                wants: ["自动播放设为{v}", "视频自动播放改成{v}"]
              - action: 清除缓存;清理缓存
                wants: [清一下缓存, 这软件太占地方了]
                says: 已释放236MB
          - page: 关于;关于我们
            screen: about
            wants: [查看软件介绍, 这应用是谁做的]
            has:
              - fact: 版本号;当前版本
                values: [9.2.1, 10.4.0]
                wants: [查一下版本号, 看看装的是哪一版]
                questions: [现在是什么版本？]
          - action: 退出登录;退出账号
            wants: [退出当前账号, 手机要借人，把我的号下了]
            asks: 确定退出登录？
            confirm: 退出;确定
      - fact: 积分;可用积分
        values: [1280, 365, 9042]
        wants: [查我的积分, 看看攒了多少分]
        questions: [我还有多少积分？]
