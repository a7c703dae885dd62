app: 小芽成长记;宝贝每一天
screen: health
has:
  - tab: 喂养;日常记录
    screen: health
    icon: food
    wants: [打开喂养记录, 看宝宝今天吃得怎样]
    has:
      - fact: 距上次喂奶;上次喂奶
        values: [2小时05分, 48分钟]
        wants: [查距上次喂奶的时间, 看上一顿奶过去多久]
        questions: [离上次喂奶多久了？]
      - form: 记喂奶;瓶喂
        submit: 保存;记好了
        has:
          - choice: 奶类;类型
            options: {母乳: [], 配方奶: []}
          - field: 奶量;奶量（毫升）
            values: [90, 135, 180]
        wants: ["记一次喂奶，奶量{奶量}", "宝宝刚喝了{奶量}毫升{奶类}"]
      - form: 记身高体重;生长记录
        submit: 保存;完成
        has:
          - field: 身高;身长（厘米）
            values: [68.5, 74]
          - field: 体重;体重（公斤）
            values: [7.9, 9.35]
        wants: ["记录身高{身高}、体重{体重}", "今天体检称出来{体重}公斤，记上"]
      - action: 睡眠计时;开始睡眠
        icon: moon
        wants: [开始睡眠计时, 宝宝睡着了，计个时]
        says: 计时已开始
  - tab: 辅食;辅食清单
    screen: recipes
    icon: checklist
    wants: [查看辅食清单, 看宝宝都试过哪些食物]
    has:
      - form: 添加辅食;新辅食
        icon: add
        at: floating
        adds: 辅食
        submit: 添加;保存
        has:
          - field: 名称;食物名称
            values: [山药泥, 鳕鱼粥, 蒸苹果]
          - field: 食量;每次食量
            values: [25克, 45克]
          - choice: 餐次;安排在
            options: {早餐: [], 午餐: [], 加餐: []}
        wants: ["添加辅食{名称}", "{餐次}开始给宝宝吃{名称}，每次{食量}"]
      - list: 辅食
        columns: [名称, 食量, 餐次]
        rows: [[高铁米粉, 20克, 早餐], [南瓜泥, 30克, 午餐], [蛋黄羹, 15克, 早餐], [牛肉松, 10克, 午餐], [香蕉泥, 40克, 加餐], [虾仁面, 50克, 午餐]]
        wants: ["查看辅食{x}", "打开{x}的记录"]
        search: ["搜索辅食{v}", "查查宝宝吃没吃过{v}"]
        edit: {名称: ["把{x}改名为{v}", "{x}写错了，是{v}"], 食量: ["{x}的食量改为{v}", "{x}以后每次喂{v}"], 餐次: ["{x}的餐次改成{v}", "{x}挪到{v}吃"]}
        screen: details
        has:
          - switch: 过敏;有过敏反应
            enable: ["把{x}标记为过敏", "宝宝吃{x}起了疹子，标一下"]
            disable: ["取消{x}的过敏标记", "医生说宝宝对{x}不过敏"]
          - action: 删除;移出清单
            wants: ["删除辅食{x}", "清单里不要{x}了"]
            asks: 确定删除这种辅食？
            confirm: 删除;确定
  - tab: 我的;家庭
    screen: profile
    icon: profile
    wants: [进入我的页面, 看家庭账号]
    has:
      - field: 宝宝小名;宝宝昵称
        values: [糯米, 安安, 小石头]
        wants: ["宝宝小名改成{v}", "我们现在管孩子叫{v}"]
      - form: 邀请家人;添加亲友
        icon: add_person
        submit: 发送邀请;邀请
        has:
          - choice: 身份;与宝宝的关系
            options: {爸爸: [], 奶奶: [], 外婆: [], 育儿嫂: []}
          - field: 手机号;对方手机
            values: [13700005821, 18600007394]
        wants: ["邀请{身份}，手机号{手机号}", "让{手机号}以{身份}的身份一起记录"]
      - page: 设置;通用
        screen: settings
        icon: settings
        wants: [打开设置, 调整通用选项]
        has:
          - page: 提醒;提醒管理
            screen: notifications
            wants: [进入提醒管理, 看有哪些定时提醒]
            has:
              - choice: 喂奶间隔;喂奶提醒间隔
                options: {2小时: [], 3小时: [每三个钟头提醒喂奶], 4小时: []}
                wants: ["喂奶间隔设为{v}", "隔{v}叫我喂一次"]
              - switch: 夜间免打扰;夜里静音
                enable: [开启夜间免打扰, 半夜的提醒别响，会吵醒孩子]
                disable: [关闭夜间免打扰, 半夜的提醒也照常响]
          - switch: 照片显示月龄;月龄水印
            enable: [打开月龄水印, 照片上标出宝宝几个月大]
            disable: [去掉月龄水印, 照片上不要标宝宝多大]
      - page: 疫苗本;接种计划
        screen: health
        wants: [打开疫苗本, 看宝宝打针的安排]
        has:
          - fact: 下次接种;下一针日期
            values: [6月18日, 9月2日]
            wants: [查下次接种日期, 看哪天该带孩子打针]
            questions: [下一针是哪天？]
          - field: 接种点;接种门诊
            values: [梧桐社区卫生中心, 区妇幼保健院]
            wants: ["接种点改为{v}", "以后去{v}打疫苗"]
          - action: 加入日历;同步到日历
            wants: [把接种计划加入日历, 打针的日子写进手机日程]
