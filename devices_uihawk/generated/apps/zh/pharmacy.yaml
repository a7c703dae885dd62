app: 杏林到家;百草邻里药房
screen: shop
has:
  - tab: 买药;首页
    screen: shop
    icon: store
    wants: [回到买药首页, 逛逛药房]
    has:
      - choice: 取药方式;配送方式
        options: {急送上门: [让骑手马上把药送来], 到店自取: [药我自己去店里拿], 普通快递: []}
        wants: ["取药方式选{v}", "这次买药走{v}"]
      - form: 咨询药师;问药师
        screen: compose
        icon: chat
        submit: 发送;提交咨询
        has:
          - field: 问题;想问什么
            values: [钙片饭前吃还是饭后吃, 眼药水开封后能放多久]
        wants: ["咨询药师：{问题}", "帮我问问{问题}"]
      - form: 缺货登记;到货通知
        submit: 登记;提交
        has:
          - field: 商品;所需药品
            values: [生理盐水喷雾, 血糖试纸]
          - field: 电话;联系电话
            values: [13500008126, 17700003052]
        wants: ["给{商品}做缺货登记", "{商品}到货了打{电话}告诉我"]
  - tab: 药箱;家庭药箱
    screen: health
    icon: health
    wants: [打开家庭药箱, 看家里备着哪些药]
    has:
      - form: 添加药品;录入
        icon: add
        at: bar
        adds: 药品
        submit: 放入药箱;保存
        has:
          - field: 药名;药品名称
            values: [碘伏棉签, 润喉糖, 退热贴]
          - field: 余量;剩余盒数
            values: [7, 12]
          - field: 有效期;有效期至
            values: [2028年4月, 2027年12月]
        wants: ["添加药品{药名}", "刚买了{余量}盒{药名}，记进药箱", "录入{药名}，有效期到{有效期}"]
      - list: 药品
        columns: [药名, 余量, 有效期]
        rows: [[感冒颗粒, 2, 2027年3月], [维生素C片, 1, 2026年11月], [蒙脱石散, 3, 2027年8月], [创可贴, 5, 2028年1月], [人工泪液, 4, 2026年9月], [消食片, 6, 2027年6月]]
        wants: ["查看药品{x}", "看{x}的详细信息"]
        search: ["在药箱里搜{v}", "家里还有{v}吗"]
        edit: {药名: ["把{x}的药名改为{v}", "{x}登记错了，其实是{v}"], 余量: ["{x}余量改成{v}", "{x}还剩{v}盒"], 有效期: ["{x}有效期改为{v}", "{x}能用到{v}"]}
        screen: product
        has:
          - switch: 服药提醒;用药闹钟
            enable: ["开启{x}的服药提醒", "到点叫我用{x}"]
            disable: ["关闭{x}的服药提醒", "{x}停用了，别再提醒"]
          - action: 再次购买;一键补货
            icon: cart
            wants: ["再次购买{x}", "{x}快用完了，补点货"]
            says: 已加入购物车
          - action: 删除;移出药箱
            wants: ["删除药品{x}", "{x}过期扔了，从药箱去掉"]
            asks: 将该药品移出药箱？
            confirm: 确定;移出
  - tab: 我的;会员
    screen: profile
    icon: profile
    wants: [打开我的, 看会员页面]
    has:
      - fact: 会员积分;可用积分
        values: [860, 2315]
        wants: [查会员积分, 看买药攒了多少分]
        questions: [现在有多少积分？]
      - page: 健康档案;用药人信息
        screen: edit_profile
        wants: [打开健康档案, 看我填的身体情况]
        has:
          - field: 过敏史;药物过敏
            values: [青霉素, 磺胺类, 头孢类]
            wants: ["过敏史填{v}", "记一下我对{v}过敏"]
      - page: 设置;账户设置
        screen: settings
        icon: settings
        wants: [进入设置, 调整账户选项]
        has:
          - page: 隐私设置;隐私
            screen: privacy
            wants: [打开隐私设置, 管理买药信息的保密]
            has:
              - switch: 隐私包装;保密配送
                detail: 外包装不显示药品名称
                enable: [启用隐私包装, 别让人从袋子上看出买了什么药]
                disable: [不用隐私包装, 药按普通包装送就行]
              - switch: 个性化推荐;按购药记录推荐
                enable: [开启个性化推荐, 照我买过的药给我推荐]
                disable: [关闭个性化推荐, 别拿我的购药记录做推荐]
          - switch: 长辈模式;大字版
            enable: [切到长辈模式, 给老人用，字要大]
            disable: [退出长辈模式, 字恢复成正常大小]
      - page: 医保;医保服务
        screen: bank
        icon: card
        wants: [进入医保服务, 看医保买药的信息]
        has:
          - field: 参保地;参保城市
            values: [武汉, 济南, 福州]
            wants: ["参保地改为{v}", "我的医保是在{v}交的"]
          - switch: 优先医保支付;默认用医保
            enable: [开启优先医保支付, 买药先刷医保卡里的钱]
            disable: [关闭优先医保支付, 买药默认自费]
          - action: 出示医保码;医保凭证
            wants: [出示我的医保码, 店员要扫医保的二维码]
