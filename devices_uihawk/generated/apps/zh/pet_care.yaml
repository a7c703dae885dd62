app: 毛球管家;爪爪记
screen: health
has:
  - tab: 宠物;宠物档案
    screen: records
    icon: pets
    wants: [打开宠物档案, 看家里的猫猫狗狗]
    has:
      - form: 添加宠物;新建档案
        icon: add
        adds: 宠物
        submit: 保存;完成
        has:
          - field: 名字;宠物昵称
            values: [芝麻, 布丁, 大福]
          - field: 品种;宠物品种
            values: [比熊, 暹罗, 边牧]
          - field: 体重;体重（公斤）
            values: [2.7, 11.4]
        wants: ["添加宠物{名字}", "家里新来一只{品种}，叫{名字}，建个档", "登记{名字}，品种{品种}，体重{体重}"]
      - list: 宠物
        columns: [名字, 品种, 体重]
        rows: [[年糕, 英短, 4.8], [豆包, 柯基, 12.1], [煤球, 狸花, 5.3], [可乐, 金毛, 28.6], [雪饼, 垂耳兔, 1.9]]
        wants: ["查看{x}的档案", "调出宠物{x}的资料"]
        search: ["搜索宠物{v}", "在档案里找{v}"]
        edit: {名字: ["给{x}改名为{v}", "{x}以后叫{v}"], 品种: ["{x}的品种改成{v}", "{x}其实是{v}，更正品种"], 体重: ["{x}体重更新为{v}", "刚称了{x}，{v}公斤"]}
        screen: details
        has:
          - switch: 已绝育;绝育
            enable: ["把{x}标为已绝育", "{x}做完绝育手术了"]
            disable: ["取消{x}的绝育标记", "{x}还没绝育，之前填错了"]
          - form: 记录疫苗;添加接种记录
            submit: 保存;记录
            has:
              - choice: 疫苗;疫苗种类
                options: {狂犬疫苗: [], 三联疫苗: [], 加强针: []}
              - field: 医院;接种医院
                values: [安心宠物医院, 城南动物诊所]
            wants: ["给{x}记录{疫苗}", "{x}今天在{医院}打了{疫苗}"]
          - action: 删除档案;移除宠物
            wants: ["删除{x}的档案", "{x}送人了，档案不用留"]
            asks: 健康记录会一并删除
            confirm: 删除;确认
  - tab: 洗护;到店服务
    screen: booking
    icon: store
    wants: [进入洗护页, 看门店有哪些服务]
    has:
      - form: 预约洗护;立即预约
        screen: booking
        submit: 提交预约;确认
        says: 预约成功
        has:
          - choice: 项目;服务项目
            options: {洗澡: [], 剪毛: [], 洁牙: [], 修指甲: []}
          - field: 时间;到店时间
            values: [周六上午十点, 明天下午三点]
          - field: 备注;给美容师留言
            values: [怕吹风机, 左耳有点发炎]
        wants: ["预约{时间}的{项目}", "{时间}带它去{项目}，备注{备注}"]
      - fact: 洗护卡余次;剩余次数
        values: [3次, 8次]
        wants: [查洗护卡余次, 看卡还能洗几回]
        questions: [洗护卡还剩几次？]
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [切到我的, 看个人主页]
    has:
      - field: 紧急联系电话;走失联系电话
        values: [13900004417, 15800002063]
        wants: ["紧急联系电话改为{v}", "宠物走丢了让人打{v}"]
      - page: 设置;通用设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - page: 护理提醒;提醒设置
            screen: notifications
            wants: [进入护理提醒, 看看都会提醒我哪些事]
            has:
              - choice: 驱虫周期;驱虫提醒间隔
                options: {每月: [一个月提醒我驱一次虫], 每季度: [三个月驱一次虫], 每半年: []}
                wants: ["驱虫周期设为{v}", "{v}提醒一回驱虫"]
              - switch: 喂食提醒;饭点提醒
                enable: [开启喂食提醒, 该添粮时叫我]
                disable: [关闭喂食提醒, 买了自动喂食器，不用叫我添粮]
              - switch: 疫苗到期提醒;接种提醒
                enable: [打开疫苗到期提醒, 该打针了通知我]
                disable: [关掉疫苗到期提醒, 打针的日子不用通知]
          - switch: 家人共养;与家人共享档案
            enable: [开启家人共养, 让家里人也能看宠物档案]
            disable: [关闭家人共养, 档案不再跟家里人共享]
      - page: 口粮管理;存粮
        screen: food
        wants: [打开口粮管理, 看家里的宠物粮够不够]
        has:
          - fact: 预计可吃;剩余天数
            values: [12天, 37天]
            wants: [查存粮预计可吃的天数, 看这袋粮还能撑多久]
            questions: [存粮还能吃几天？]
          - field: 每日喂食量;一天克数
            values: [65, 220]
            wants: ["每日喂食量改为{v}克", "以后一天喂{v}克"]
          - switch: 定期配送;自动补粮
            enable: [开通定期配送, 粮快吃完就自动寄一袋来]
            disable: [停掉定期配送, 粮我自己买，别再寄了]
