app: 协简办公;顺签
screen: tasks
has:
  - tab: 待办;待我审批
    screen: tasks
    icon: checklist
    wants: [查看待办, 有什么等着我签]
    has:
      - list: 审批单
        columns: [标题, 申请人, 日期]
        rows: [[展会差旅报销, 李思琪, 12月30日], [打印机采购, 王浩然, 12月29日], [春节调休, 张曼, 12月29日], [供货合同用印, 刘振宇, 12月28日], [实习生转正, 陈可, 12月25日]]
        wants: ["查看{x}", "{x}具体写了什么"]
        search: ["搜{v}", "有没有{v}的单子"]
        screen: details
        has:
          - action: 同意;通过
            wants: ["同意{x}", "{x}没问题，批了"]
            says: 已通过
          - form: 驳回;拒绝
            screen: form
            submit: 确认驳回;确定
            has:
              - field: 意见;驳回理由
                values: [材料不全，请补充后再提, 超出本季度预算]
            wants: ["驳回{x}，理由是{意见}", "{x}不能批，告诉他{意见}"]
          - menu: overflow
            has:
              - form: 转交;转审
                screen: form
                submit: 转交;确定
                has:
                  - field: 接收人;转交给
                    values: [赵明辉, 孙雅]
                wants: ["把{x}转交{接收人}", "{x}不归我管，让{接收人}看"]
              - action: 打印;打印单据
                wants: ["打印{x}", "{x}要一份纸质的"]
  - tab: 发起;工作台
    screen: menu
    icon: grid
    wants: [打开工作台, 我要提个申请]
    has:
      - section: 假勤;人事
        has:
          - action: 打卡;考勤打卡
            wants: [打个卡, 我到公司了，记一下]
            says: 打卡成功
          - form: 请假;休假申请
            screen: form
            submit: 提交;提交审批
            has:
              - choice: 类型;假别
                options: {年假: [], 事假: [], 病假: []}
              - field: 日期;开始日期
                values: [1月8日, 2027-02-02]
              - field: 天数;时长
                values: [0.5, 2, 3.5]
            wants: ["{日期}起请{天数}天{类型}", "我从{日期}起有{天数}天来不了，算{类型}"]
      - section: 财务;费用
        has:
          - form: 报销;费用报销
            screen: form
            submit: 提交;送审
            has:
              - field: 事由;费用说明
                values: [拜访客户的车费, 部门团建餐费]
              - field: 金额;报销金额
                values: [186.50, 1342.80]
            wants: ["报销{事由}{金额}元", "{事由}我垫了{金额}，找公司要回来"]
  - tab: 已发起;我提交的
    screen: records
    icon: send
    wants: [看我发起的, 我交的单子批了没]
    has:
      - list: 申请
        columns: [标题, 当前节点]
        rows: [[更换笔记本, 信息部], [上海出差, 部门经理], [周六加班, 人事部], [名片印制, 行政部], [培训费预支, 财务部]]
        each:
          - action: 催办;提醒
            wants: ["催办{x}", "{x}卡好几天了，推一推"]
            says: 已提醒审批人
          - action: 撤回;撤销
            wants: ["撤回{x}", "{x}填错了，先拿回来"]
            asks: 确定撤回？
            confirm: 撤回;确定
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看员工信息]
    has:
      - fact: 年假余额;剩余年假
        values: [4.5天, 9天]
        wants: [查年假余额, 今年还能休几天]
        questions: [年假还剩多少？]
      - choice: 状态;工作状态
        options: {在岗: [], 会议中: [让同事知道我在开会], 出差中: [标一下我人在外地]}
        wants: ["状态设为{v}", "告诉大家我{v}"]
      - page: 设置;通用
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - page: 审批设置;流程偏好
            screen: settings
            wants: [打开审批设置, 改改我批单子的方式]
            has:
              - field: 代理人;委托人
                values: [周文博, 何晓莉]
                wants: ["代理人设为{v}", "我不在时让{v}替我批"]
              - switch: 连续审批;自动下一条
                enable: [开启连续审批, 批完一张直接看下一张]
                disable: [关闭连续审批, 批完就回列表]
              - switch: 手写签名;签字确认
                enable: [启用手写签名, 每张都要我亲笔]
                disable: [停用手写签名, 点一下就算批了]
          - page: 通知;新消息通知
            screen: notifications
            wants: [管理通知, 工作消息太吵了]
            has:
              - switch: 抄送提醒;抄送通知
                enable: [打开抄送提醒, 知会我的单子也要弹]
                disable: [关掉抄送提醒, 不用我批的就别弹]
              - switch: 下班免打扰;休息勿扰
                enable: [开启下班免打扰, 回家后别烦我]
                disable: [关闭下班免打扰, 晚上有事也要找得到我]
