app: 灶边;家常小厨
screen: recipes
has:
  - tab: 菜谱;发现
    screen: recipes
    icon: food
    wants: [看菜谱, 不知道今晚做什么]
    has:
      - choice: 难度;难易
        options: {简单: [我是厨房新手], 中等: [], 进阶: [想挑战硬菜]}
        wants: ["难度选{v}", "只看{v}的菜"]
      - list: 菜谱
        columns: [菜名, 用时, 评分]
        rows: [[糖醋排骨, 45分钟, 8.9], [麻婆豆腐, 15分钟, 8.6], [清蒸鲈鱼, 20分钟, 9.1], [番茄牛腩, 90分钟, 9.0], [葱油拌面, 10分钟, 8.4]]
        wants: ["看{x}的做法", "教我做{x}"]
        search: ["搜{v}", "{v}怎么烧"]
        each:
          - switch: 收藏;想做
            enable: ["收藏{x}", "{x}留着改天试试"]
            disable: ["取消收藏{x}", "{x}不打算学了"]
        screen: recipes
        has:
          - choice: 份量;几人份
            options: {一人份: [], 两人份: [], 四人份: []}
            wants: ["{x}换成{v}", "按{v}算{x}的用料"]
          - action: 加入清单;丢进菜篮
            wants: ["把{x}加入清单", "记下做{x}要买的料"]
            says: 已加入
          - form: 交作业;晒作品
            screen: compose
            icon: camera
            submit: 发布;上传
            has:
              - field: 心得;感想
                values: [少放了一勺盐，味道刚好, 第一次做就成功了]
            wants: ["给{x}交作业：{心得}", "我做了{x}，想说{心得}"]
          - action: 分享;转发
            icon: share
            at: bar
            wants: ["分享{x}", "把{x}发给我妈看看"]
  - tab: 清单;菜篮子
    screen: tasks
    icon: checklist
    wants: [打开采购清单, 去菜场要买啥]
    has:
      - form: 添加食材;添加
        screen: form
        icon: add
        at: floating
        adds: 食材
        submit: 添加;完成
        has:
          - field: 名称;食材名
            values: [五花肉, 香菇]
          - field: 用量;数量
            values: [1.5斤, 250克]
        wants: ["添加{名称}{用量}", "别忘了买{用量}{名称}"]
      - list: 食材
        columns: [名称, 用量]
        rows: [[生姜, 1块], [冰糖, 50克], [牛腩, 1.2斤], [豆瓣酱, 1瓶], [小米椒, 6个]]
        edit: {用量: ["{x}用量改为{v}", "{x}得买{v}"]}
        each:
          - switch: 已买;买到了
            enable: ["{x}标为已买", "{x}到手了"]
            disable: ["{x}改回未买", "{x}其实还缺着"]
          - action: 删除;移除
            wants: ["删除{x}", "{x}用不上了"]
  - tab: 我的;我的厨房
    screen: profile
    icon: profile
    wants: [进我的厨房, 看看个人主页]
    has:
      - fact: 粉丝;关注者
        values: [326, 1.4万]
        wants: [查粉丝数, 多少人在追我的菜]
        questions: [我有多少粉丝？]
      - form: 写菜谱;创建菜谱
        screen: compose
        icon: edit
        submit: 发布;完成
        has:
          - field: 菜名;标题
            values: [外婆的粉蒸肉, 凉拌木耳]
          - field: 窍门;小贴士
            values: [提前腌半小时更入味, 焯水后过一遍凉水]
        wants: ["写个菜谱{菜名}，窍门是{窍门}", "把我拿手的{菜名}教给大家"]
      - page: 设置;更多
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 饮食偏好;口味
            screen: settings
            wants: [设置饮食偏好, 让推荐更对我胃口]
            has:
              - choice: 辣度;吃辣程度
                options: {不辣: [一点辣椒都碰不了], 微辣: [], 重辣: [越刺激越过瘾]}
                wants: ["辣度设为{v}", "我平时吃{v}"]
              - field: 忌口;不吃的食材
                values: [香菜, 花生, 动物内脏]
                wants: ["忌口填{v}", "别给我推有{v}的菜"]
              - switch: 素食;只看素菜
                enable: [开启素食, 我不吃肉]
                disable: [关闭素食, 荤的也给我看]
          - page: 烹饪模式;做菜辅助
            screen: settings
            wants: [设置烹饪模式, 调调边看边做时的功能]
            has:
              - switch: 屏幕常亮;不熄屏
                enable: [保持屏幕常亮, 手上有油，别黑屏]
                disable: [关闭屏幕常亮, 不碰就自动黑掉]
              - switch: 朗读步骤;语音播报
                enable: [开启朗读步骤, 顾不上看，念给我听]
                disable: [关闭朗读步骤, 我自己看，别出声]
              - choice: 计量;用量单位
                options: {克: [我有厨房秤，要精确的], 勺: [家里没秤]}
                wants: ["计量单位用{v}", "调料按{v}来写"]
          - switch: 每日推荐;三餐推送
            enable: [接收每日推荐, 天天告诉我吃什么]
            disable: [关闭每日推荐, 别一到饭点就弹消息]
          - action: 清除缓存;清理
            wants: [清除缓存, 给手机腾地方]
            says: 已清除
