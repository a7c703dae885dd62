app: 明德教务;校务管理平台
screen: menu
has:
  - fact: 在校人数;学生总数
    values: [1286, 2043]
    wants: [查在校人数, 看看全校有多少孩子]
    questions: [在校学生有多少？]
  - section: 教务;教学管理
    has:
      - page: 学生管理;学籍
        screen: people
        icon: school
        wants: [打开学生管理, 看看孩子们的花名册]
        has:
          - form: 新增学生;录入
            screen: form
            icon: add
            adds: 学生
            submit: 保存;确定
            has:
              - field: 姓名;学生姓名
                values: [江予安, 夏语彤]
              - choice: 班级;所在班级
                options: {初一1班: [], 初一2班: [], 初二3班: []}
              - field: 家长电话;监护人电话
                values: [13970816245, 15279103368]
            wants: ["新增学生{姓名}，{班级}", "{姓名}转来{班级}了，家里号码{家长电话}"]
          - list: 学生
            columns: [姓名, 班级, 家长电话]
            rows: [[丁浩宇, 初一1班, 13607912284], [余欣怡, 初一2班, 15879046613], [程子墨, 初二3班, 18970025471], [万思涵, 初二1班, 13767158809], [熊嘉乐, 初三4班, 15070932156]]
            wants: ["查看{x}的档案", "了解一下{x}的情况"]
            search: ["搜索学生{v}", "学校有叫{v}的吗"]
            edit: {班级: ["把{x}调到{v}", "{x}以后在{v}上课"], 家长电话: ["{x}的家长电话改为{v}", "{x}妈妈换号了，{v}"]}
            screen: details
            has:
              - switch: 住校;寄宿
                enable: ["把{x}设为住校", "{x}要搬进宿舍"]
                disable: ["取消{x}的住校", "{x}改走读了"]
              - action: 转出;办理转学
                wants: ["给{x}办转出", "{x}去别的学校了"]
                asks: 确定转出该学生？
                confirm: 转出;确定
      - page: 教师管理;教职工
        screen: people
        icon: people
        wants: [打开教师管理, 学校有哪些老师]
        has:
          - list: 教师
            columns: [姓名, 学科]
            rows: [[胡雪梅, 语文], [黄志刚, 数学], [谢安琪, 英语], [彭立群, 物理], [廖芳, 历史]]
            edit: {学科: ["{x}的学科改为{v}", "{x}改教{v}了"]}
            each:
              - switch: 班主任;带班
                enable: ["设{x}为班主任", "让{x}管一个班"]
                disable: ["取消{x}的班主任", "{x}只教课不管班了"]
              - action: 重置密码;重置
                wants: ["重置{x}的密码", "{x}忘了口令登不上"]
                says: 已重置
      - page: 考试安排;考务
        screen: calendar
        icon: calendar
        wants: [查看考试安排, 最近要考哪几场]
        has:
          - form: 新建考试;添加
            screen: form
            adds: 考试
            submit: 创建;保存
            has:
              - field: 名称;考试名称
                values: [开学摸底, 三月月考]
              - field: 日期;考试日期
                values: [2027-02-24, 3月26日]
            wants: ["新建{名称}，日期{日期}", "{日期}排一场{名称}"]
          - list: 考试
            columns: [名称, 日期]
            rows: [[期末统考, 1月20日], [英语听说, 1月12日], [体育测试, 1月8日], [实验操作, 1月6日], [数学竞赛, 12月19日]]
            edit: {日期: ["{x}日期改为{v}", "{x}挪到{v}"]}
            each:
              - action: 发布成绩;公布
                wants: ["发布{x}的成绩", "让家长能查{x}的分数"]
              - action: 删除;取消
                wants: ["删除{x}", "{x}不考了"]
                asks: 删除该考试？
                confirm: 删除;确定
  - form: 发通知;发布公告
    screen: compose
    icon: send
    submit: 发送;发布
    has:
      - choice: 对象;接收范围
        options: {全体家长: [], 全体教师: [], 班主任: []}
      - field: 内容;正文
        values: [明天降温，请注意添衣, 周五下午三点在礼堂开会]
    wants: ["给{对象}发通知：{内容}", "让{对象}知道{内容}"]
  - page: 系统设置;基础设置
    screen: settings
    icon: settings
    wants: [打开系统设置, 调整平台参数]
    has:
      - page: 成绩设置;成绩规则
        screen: settings
        wants: [打开成绩设置, 改改分数怎么算]
        has:
          - choice: 记分方式;成绩形式
            options: {百分制: [显示具体分数], 等级制: [只给优良中差]}
            wants: ["记分方式用{v}", "成绩按{v}来"]
          - switch: 显示排名;公开名次
            enable: [显示排名, 让家长知道孩子考第几]
            disable: [隐藏排名, 别让人看到谁考第几]
          - field: 平时分占比;平时权重
            values: [0.3, 0.45]
            wants: ["平时分占比设为{v}", "日常表现按{v}折算"]
      - page: 考勤设置;考勤
        screen: settings
        wants: [打开考勤设置, 改改迟到怎么算]
        has:
          - field: 到校时间;迟到界限
            values: ["07:40", "08:10"]
            wants: ["到校时间改为{v}", "过了{v}算迟到"]
          - switch: 缺勤通知;通知家长
            enable: [开启缺勤通知, 孩子没来就告诉家里]
            disable: [关闭缺勤通知, 孩子没来先别惊动家里]
      - switch: 开放选课;选课通道
        enable: [开放选课, 让学生开始挑兴趣班]
        disable: [关闭选课, 兴趣班报名截止了]
