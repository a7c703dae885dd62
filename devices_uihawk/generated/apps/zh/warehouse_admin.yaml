app: 仓易管理系统;云仓后台
screen: reports
has:
  - fact: 库存总值;在库金额
    values: [¥386420.75, ¥912058.20]
    wants: [查库存总值, 仓里压了多少钱的货]
    questions: [库存总值是多少？]
  - choice: 仓库;当前仓库
    options: {华东仓: [], 华南仓: [], 西南仓: []}
    wants: ["切换到{v}", "我要管{v}的货"]
  - menu: drawer
    has:
      - page: 物料档案;物料
        screen: records
        wants: [打开物料档案, 仓里都存着什么]
        has:
          - form: 新增物料;新增
            screen: form
            icon: add
            adds: 物料
            submit: 保存;确定
            has:
              - field: 名称;物料名称
                values: [尼龙扎带, 橡胶垫圈]
              - field: 库位;存放库位
                values: [A-06-02, C-11-04]
              - field: 单价;参考单价
                values: [0.35, 12.80]
            wants: ["新增{名称}，库位{库位}，单价{单价}", "给{名称}建个档，放在{库位}"]
          - list: 物料
            columns: [名称, 库位, 数量]
            rows: [[六角螺栓, A-01-03, 5200], [五层纸箱, B-04-01, 860], [缠绕膜, B-02-05, 74], [深沟轴承, A-08-02, 315], [劳保手套, C-03-01, 420]]
            search: ["查询物料{v}", "仓里有{v}吗"]
            edit: {库位: ["{x}库位改为{v}", "{x}挪到{v}了"], 数量: ["{x}数量改成{v}", "{x}点下来是{v}个"]}
            each:
              - switch: 冻结;锁定
                enable: ["冻结{x}", "{x}有质量问题，不许领"]
                disable: ["解冻{x}", "{x}复检合格，可以领了"]
              - action: 删除;移除
                wants: ["删除{x}", "{x}淘汰了，档案不留"]
                asks: 确定删除该物料？
                confirm: 删除;确定
      - page: 入库管理;入库单
        screen: records
        wants: [打开入库管理, 最近到了哪些货]
        has:
          - list: 入库单
            columns: [单号, 供应商, 日期]
            rows: [[RK1231, 永固五金, 12-31], [RK1228, 华美包装, 12-28], [RK1224, 精工传动, 12-24], [RK1219, 安泰劳保, 12-19], [RK1215, 东升塑业, 12-15]]
            wants: ["查看{x}", "{x}进的是什么货"]
            screen: details
            has:
              - action: 审核;确认入库
                wants: ["审核{x}", "{x}的货点清了，入账吧"]
                says: 审核通过
              - action: 作废;撤销
                wants: ["作废{x}", "{x}开错了，不算数"]
                asks: 作废后不可恢复
                confirm: 作废;确定
      - form: 领料出库;出库登记
        screen: form
        submit: 出库;提交
        has:
          - field: 物料;物料名称
            values: [缠绕膜, 劳保手套]
          - field: 数量;出库数量
            values: [12, 60]
          - choice: 部门;领用部门
            options: {一车间: [], 包装组: [], 维修班: []}
        wants: ["{物料}出库{数量}，{部门}领用", "{部门}拿走了{数量}件{物料}，记一下"]
      - page: 供应商;供应商管理
        screen: contacts
        wants: [管理供应商, 我们都从谁家进货]
        has:
          - form: 新增供应商;添加
            screen: form
            adds: 供应商
            submit: 保存;提交
            has:
              - field: 名称;单位名称
                values: [宏图电气, 瑞丰化工]
              - field: 电话;联系电话
                values: [0574-87231906, 13957402218]
            wants: ["新增供应商{名称}，电话{电话}", "以后也从{名称}进货，号码{电话}"]
          - list: 供应商
            columns: [名称, 电话]
            rows: [[永固五金, 13605748821], [华美包装, 13819026473], [精工传动, 15958830127], [安泰劳保, 18667215504], [东升塑业, 13736189950]]
            edit: {电话: ["{x}电话改为{v}", "{x}换号了，是{v}"]}
            each:
              - action: 停用;终止合作
                wants: ["停用{x}", "不再从{x}进货了"]
      - page: 系统设置;参数配置
        screen: settings
        icon: settings
        wants: [打开系统设置, 调整后台参数]
        has:
          - page: 库存规则;业务规则
            screen: settings
            wants: [配置库存规则, 改改发货记账的规矩]
            has:
              - switch: 负库存;允许负库存
                enable: [允许负库存, 账上没货也让先发]
                disable: [禁止负库存, 账上不够就不许发]
              - switch: 批次管理;启用批次
                enable: [启用批次管理, 每批货要能追溯]
                disable: [停用批次管理, 同种货混着记就行]
              - choice: 出库策略;拣货顺序
                options: {先进先出: [早到的货先发], 近效期优先: [快过期的先发], 手动指定: []}
                wants: ["出库策略用{v}", "发货按{v}"]
          - page: 预警;预警设置
            screen: notifications
            wants: [配置预警, 货出状况时怎么通知]
            has:
              - switch: 低库存;缺货预警
                enable: [开启低库存预警, 货快见底就告诉我]
                disable: [关闭低库存预警, 货少了不用报]
              - field: 呆滞天数;积压天数
                values: [90, 180]
                wants: ["呆滞天数设为{v}", "{v}天没动的货算积压"]
  - action: 导出报表;导出
    at: bar
    wants: [导出库存报表, 财务要一份存货表格]
    says: 导出成功
