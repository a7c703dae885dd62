app: 朝夕历;好日程
screen: calendar
has:
  - tab: 日程;日历
    screen: calendar
    icon: calendar
    wants: [打开日程, 我最近有什么安排]
    has:
      - choice: 视图;切换视图
        at: bar
        options: {日: [只看一天的安排], 周: [七天的事一起看], 月: []}
        wants: ["切到{v}视图", "按{v}来看"]
      - menu: overflow
        has:
          - form: 跳转到日期;日期跳转
            submit: 跳转;确定
            has:
              - field: 日期
                values: [2025-10-01, 2026年2月17日]
            wants: ["跳到{日期}", "看看{日期}那天"]
          - action: 回到今天;今天
            wants: [回到今天, 翻太远了，回当前日期]
      - form: 新建日程;添加日程
        icon: add
        at: floating
        adds: 日程
        submit: 保存;完成
        has:
          - field: 标题;事项
            values: [家长会, 车辆年检, 和房东签约]
          - field: 开始时间;开始
            values: [6月3日14:30, 明天10:00]
          - field: 地点;位置
            values: [三楼会议室, 城南车管所]
          - choice: 重复
            options: {不重复: [], 每周: [], 每月: []}
        wants: ["{开始时间}安排{标题}", "记上{标题}，{开始时间}在{地点}", "加个日程{标题}，设为{重复}"]
      - list: 日程
        columns: [标题, 时间, 地点]
        rows: [[项目评审, 今天15:00, 二号会议室], [洗牙, 明天9:30, 仁和口腔], [同学聚餐, 周六18:00, 湘味小馆], [接爸妈, 5月11日, 火车东站], [钢琴课, 5月14日, 少年宫]]
        wants: ["查看{x}", "{x}是什么时候"]
        search: ["搜索日程{v}", "有没有关于{v}的安排"]
        edit: {时间: ["把{x}改到{v}", "{x}挪到{v}了"], 地点: ["{x}地点改为{v}", "{x}换到{v}进行"]}
        screen: details
        has:
          - choice: 提醒;提前提醒
            options: {5分钟前: [], 1小时前: [], 1天前: []}
            wants: ["{x}设为{v}提醒", "在{x}开始{v}叫我"]
          - action: 删除日程;删除
            icon: delete
            asks: 删除此日程？
            confirm: 删除
            wants: ["删除{x}", "{x}取消了，不去了"]
  - tab: 倒数日;纪念日
    screen: records
    icon: heart
    wants: [看倒数日, 重要的日子还有多久]
    has:
      - list: 纪念日
        columns: [名称, 日期, 剩余]
        rows: [[妈妈生日, 5月26日, 18天], [资格考试, 6月14日, 37天], [结婚纪念, 7月7日, 60天], [交房, 8月30日, 114天], [国庆, 10月1日, 146天]]
        wants: ["看{x}的倒计时", "离{x}还有几天"]
        each:
          - switch: 置顶
            enable: ["置顶{x}", "{x}最重要，排第一"]
            disable: ["取消置顶{x}", "{x}放回原位"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的, 看个人页面]
    has:
      - page: 订阅管理;日历订阅
        screen: settings
        wants: [管理订阅, 日历上还能显示些什么]
        has:
          - switch: 法定节假日;放假安排
            enable: [显示法定节假日, 我想知道哪天调休]
            disable: [隐藏节假日, 不用标休和班]
          - switch: 二十四节气;节气
            enable: [订阅节气, 把立春冬至这些标出来]
            disable: [退订节气, 立春冬至不用标]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开日历设置, 调一下选项]
        has:
          - section: 显示;日历显示
            has:
              - choice: 一周开始日;每周第一天
                options: {周一: [], 周六: [], 周日: [把星期天放最左边]}
                wants: ["一周从{v}开始", "第一列放{v}"]
              - switch: 显示农历;农历
                enable: [显示农历, 我要看初一十五]
                disable: [关掉农历, 只留阳历就行]
              - switch: 显示周数;周数
                enable: [显示周数, 想知道是今年第几个星期]
                disable: [隐藏周数, 不用标第几个星期]
          - page: 提醒设置;日程提醒
            screen: notifications
            wants: [看提醒设置, 调整到点怎么叫我]
            has:
              - choice: 提醒方式
                options: {通知: [], 闹钟: [到点一直响，免得我错过]}
                wants: ["提醒方式改成{v}", "到点用{v}叫我"]
              - field: 全天事件提醒时间;全天日程提醒
                values: ["08:00", "09:30"]
                wants: ["全天事件在{v}提醒", "占一整天的事{v}告诉我"]
              - switch: 每日简报;今日概览
                enable: [开启每日简报, 早上告诉我当天要干啥]
                disable: [关闭每日简报, 早上别推汇总了]
          - choice: 默认时长;日程默认时长
            options: {30分钟: [], 1小时: [], 2小时: []}
            wants: ["默认时长设为{v}", "新安排一般占{v}"]
          - page: 关于
            screen: about
            wants: [看关于页, 这软件是谁做的]
            has:
              - fact: 版本号;当前版本
                values: [5.2.0, 6.11.3]
                wants: [查版本号, 看装的是哪一版]
                questions: [现在是什么版本？]
