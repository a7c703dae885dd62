app: 勾勾清单;今日事
screen: tasks
has:
  - tab: 待办;任务
    screen: tasks
    icon: checklist
    wants: [看待办, 我还有啥没干]
    has:
      - menu: overflow
        has:
          - switch: 显示已完成;已完成任务
            enable: [显示已完成, 做完的也列出来]
            disable: [隐藏已完成, 只看没做的]
          - choice: 排序;排序方式
            options: {日期: [快到期的放前面], 优先级: [要紧的放前面], 标题: []}
            wants: ["按{v}排序", "照{v}排"]
      - form: 添加任务;新建待办
        icon: add
        at: floating
        adds: 任务
        submit: 添加;保存
        has:
          - field: 标题;准备做什么
            values: [交燃气费186.4元, 给王姐回电话, 换空调滤网]
          - field: 日期;截止日期
            values: [明天, 6月18日]
          - choice: 清单;所属清单
            options: {工作: [], 家务: [], 购物: []}
        wants: ["添加任务{标题}", "{日期}得{标题}，记一下", "在{清单}里加上{标题}"]
      - list: 任务
        columns: [标题, 截止, 清单]
        rows: [[写周报, 今天, 工作], [取干洗衣服, 今天, 家务], [买猫粮, 明天, 购物], [提交报销, 周五, 工作], [续车险, 5月30日, 家务]]
        wants: ["查看{x}", "{x}最晚哪天"]
        search: ["搜索任务{v}", "我记过{v}的事吗"]
        edit: {截止: ["把{x}延到{v}", "{x}改在{v}做"]}
        each:
          - switch: 完成;已完成
            enable: ["完成{x}", "{x}搞定了"]
            disable: ["把{x}改回未完成", "{x}其实还没做"]
        has:
          - choice: 优先级;重要程度
            options: {高: ["{x}特别要紧"], 中: [], 低: []}
            wants: ["{x}的优先级设为{v}", "{x}算{v}等重要"]
          - form: 添加子任务;添加步骤
            submit: 确定
            has:
              - field: 内容
                values: [先问清价格, 整理单据]
            wants: ["给{x}加子任务{内容}", "{x}还有一步：{内容}"]
          - action: 删除
            icon: delete
            wants: ["删除{x}", "{x}不用做了，去掉"]
  - tab: 打卡;习惯
    screen: tasks
    icon: check
    wants: [打开习惯页, 我每天坚持的事怎样了]
    has:
      - list: 习惯
        columns: [名称, 连续天数]
        rows: [[早起, 12天], [背单词, 46天], [喝八杯水, 5天], [拉伸, 21天], [练字, 3天]]
        wants: ["看{x}的记录", "{x}坚持多久了"]
        each:
          - action: 打卡
            says: 打卡成功
            wants: ["给{x}打卡", "今天{x}做到了"]
  - tab: 专注;番茄钟
    screen: clock
    icon: alarm
    wants: [打开番茄钟, 我得静下心干活]
    has:
      - action: 开始专注;开始
        wants: [开始专注, 现在起计时干活]
      - choice: 白噪音;背景音
        options: {雨声: [], 篝火: [], 无: [干活时要完全安静]}
        wants: ["白噪音换成{v}", "背景声选{v}"]
      - field: 专注时长;番茄时长
        values: [25分钟, 50分钟]
        wants: ["专注时长设为{v}", "每轮干{v}"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [进入我的, 看个人页]
    has:
      - fact: 本周完成率;完成率
        values: [82.5%, 64.0%]
        wants: [查完成率, 看我这周效率如何]
        questions: [这周完成了百分之多少？]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整清单选项]
        has:
          - page: 声音与提醒;提醒
            screen: notifications
            wants: [看提醒设置, 改改催我的方式]
            has:
              - switch: 持续提醒;强提醒
                enable: [开启持续提醒, 我不理就一直催]
                disable: [关闭持续提醒, 催一次就够]
              - switch: 完成音效;完成提示音
                enable: [打开完成音效, 打勾时叮一声]
                disable: [关闭完成音效, 打勾别出声]
              - field: 每日提醒;每日概览时间
                values: ["08:30", "21:00"]
                wants: ["每日提醒设在{v}", "天天{v}告诉我要干啥"]
          - page: 通用;更多设置
            screen: settings
            wants: [打开通用设置, 看其他基础选项]
            has:
              - switch: 智能识别日期;日期识别
                enable: [开启日期识别, 写了明天就自动定到明天]
                disable: [关闭日期识别, 别从我的字里猜时间]
              - switch: 逾期自动顺延;自动顺延
                enable: [开启自动顺延, 没做完的滚到第二天]
                disable: [关闭自动顺延, 过期的留在原来那天]
              - choice: 角标;图标角标
                options: {不显示: [桌面上别挂红数字], 今日任务: [], 全部任务: []}
                wants: ["角标设为{v}", "桌面红数字选{v}"]
              - choice: 新任务位置;添加到
                options: {顶部: [], 底部: []}
                wants: ["新任务加到{v}", "刚记的事放{v}"]
