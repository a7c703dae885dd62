app: 安巢租房;住哪儿好
screen: housing
has:
  - tab: 找房;首页
    screen: housing
    icon: search
    wants: [去找房, 想换个住处]
    has:
      - choice: 方式;租住类型
        options: {整租: [不想跟别人一起住], 合租: [有室友也行，便宜就好], 公寓: []}
        wants: ["只看{v}", "我要找{v}"]
      - page: 更多;更多筛选
        screen: filter
        wants: [打开更多筛选, 我还有别的要求]
        has:
          - field: 租金上限;最高租金
            values: [1800, 3500]
            wants: ["租金上限填{v}", "一个月最多出{v}"]
          - choice: 朝向;房屋朝向
            options: {朝南: [要整天晒得到太阳的], 朝东: [], 不限: []}
            wants: ["朝向选{v}", "窗户{v}就好"]
          - switch: 近地铁;地铁房
            enable: [只看近地铁的, 上班坐轨道交通要方便]
            disable: [不限近地铁, 我开车，离站远没事]
          - switch: 有电梯;电梯房
            enable: [只看有电梯的, 不想爬楼]
            disable: [不限电梯, 爬楼也可以]
      - list: 房源
        columns: [名称, 面积, 月租]
        rows: [[枫林苑两居, 68.5㎡, ¥3200], [学府里主卧, 18㎡, ¥1450], [望湖居一居, 45.2㎡, ¥2600], [青年汇开间, 32㎡, ¥2100], [桂香园三居, 96.8㎡, ¥4800]]
        wants: ["看看{x}", "{x}条件怎么样"]
        search: ["搜{v}", "{v}还在出租吗"]
        screen: housing
        has:
          - form: 约看;预约看房
            screen: booking
            submit: 提交预约;预约
            says: 管家将与您联系
            has:
              - field: 日期;看房日期
                values: [1月9日, 本周六]
              - field: 电话;手机号
                values: [18602751493, 13971248806]
            wants: ["约{日期}看{x}，电话{电话}", "{日期}想去{x}实地瞧瞧"]
          - switch: 关注;收藏
            enable: ["关注{x}", "{x}列入备选"]
            disable: ["取消关注{x}", "{x}没看上"]
  - tab: 租住;我的家
    screen: housing
    icon: home
    wants: [打开租住服务, 处理现在这套房的事]
    has:
      - page: 账单;待缴账单
        screen: transfer
        wants: [查看账单, 我还欠哪些钱]
        has:
          - list: 账单
            columns: [项目, 金额]
            rows: [[一月房租, ¥2600.00], [电费, ¥138.62], [水费, ¥41.30], [宽带费, ¥60.00], [物业费, ¥95.50]]
            each:
              - action: 支付;去缴费
                wants: ["支付{x}", "把{x}结了"]
                asks: 确认支付该账单？
                confirm: 支付;确认
      - form: 报修;维修
        screen: form
        icon: tools
        submit: 提交;预约维修
        has:
          - choice: 物品;维修项目
            options: {热水器: [], 空调: [], 马桶: [], 洗衣机: []}
          - field: 描述;故障描述
            values: [一直漏水，地上都湿了, 用的时候声音特别大]
        wants: ["报修{物品}：{描述}", "{物品}坏了，找个师傅来"]
      - page: 合同;我的租约
        screen: details
        wants: [查看合同, 当初是怎么签的]
        has:
          - fact: 到期日;租期截止
            values: [2027-06-30, 2027-03-14]
            wants: [查合同到期日, 我还能住到哪天]
            questions: [租约哪天到期？]
          - action: 续租;申请续约
            wants: [申请续租, 我想再住一年]
            says: 申请已提交
          - action: 退租;申请解约
            wants: [申请退租, 我要搬走了]
            asks: 提前退租可能产生违约金
            confirm: 继续;确定
  - tab: 我的;个人中心
    screen: profile
    icon: profile
    wants: [进个人中心, 看看我的账号]
    has:
      - field: 通勤地点;公司地址
        values: [光谷软件园, 国贸中心]
        wants: ["通勤地点设为{v}", "我在{v}上班"]
      - page: 设置;通用
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 通知;消息设置
            screen: notifications
            wants: [管理通知, 挑挑要收的消息]
            has:
              - switch: 新房上架;上新提醒
                enable: [开启上新提醒, 有合适的空出来就告诉我]
                disable: [关闭上新提醒, 已经租到了，别再推]
              - choice: 交租提醒;账单提醒
                options: {当天: [], 提前三天: [], 提前一周: [早点说，我好凑钱]}
                wants: ["交租提醒设为{v}", "该给房钱了就{v}告诉我"]
          - switch: 经纪人来电;允许电话联系
            enable: [允许经纪人来电, 中介可以打给我]
            disable: [拒绝经纪人来电, 别让中介骚扰我]
          - switch: 自动扣租;房租代扣
            enable: [开通自动扣租, 每月房钱直接划走]
            disable: [关闭自动扣租, 房钱我自己手动给]
          - action: 清除足迹;清空浏览记录
            wants: [清除足迹, 看过哪些房别留着]
            says: 已清除
