app: 权枢;统一权限中心
screen: menu
has:
  - form: 登录;管理员登录
    screen: sign_in
    at: bar
    icon: login
    submit: 登录;进入系统
    has:
      - field: 账号;用户名
        values: [yunwei02, zhanglan]
      - field: 密码;登录密码
        values: [Qs2027demo, Lan5gui9]
    wants: ["用{账号}登录，密码{密码}", "我是{账号}，口令{密码}，进后台"]
  - page: 用户管理;账号
    screen: people
    icon: people
    wants: [打开用户管理, 都有谁能进系统]
    has:
      - form: 新增用户;新增
        screen: form
        icon: add
        adds: 用户
        submit: 确定;保存
        has:
          - field: 姓名;用户姓名
            values: [邵一凡, 汪静]
          - field: 手机号;手机
            values: [13816420957, 18521763304]
          - choice: 部门;归属部门
            options: {研发部: [], 财务部: [], 市场部: []}
        wants: ["新增用户{姓名}，手机号{手机号}", "{姓名}入职{部门}了，给开个号"]
      - list: 用户
        columns: [姓名, 部门, 手机号]
        rows: [[孔维, 研发部, 13761209845], [常晓蕾, 财务部, 15921476630], [武鹏, 市场部, 18616053927], [乔楠, 人事部, 13524981106], [龚雪, 客服部, 17702138459]]
        search: ["查询用户{v}", "{v}有账号吗"]
        edit: {部门: ["{x}的部门改为{v}", "{x}调去{v}了"], 手机号: ["{x}手机号改成{v}", "{x}现在用{v}"]}
        each:
          - switch: 启用;状态
            enable: ["启用{x}", "让{x}恢复登录"]
            disable: ["停用{x}", "暂时别让{x}进系统"]
          - action: 删除;移除
            wants: ["删除用户{x}", "{x}离职了，号不留了"]
            asks: 确定删除该用户？
            confirm: 确定;删除
  - page: 角色管理;角色
    screen: people
    icon: key
    wants: [打开角色管理, 各岗位都能干什么]
    has:
      - form: 新增角色;新建
        screen: form
        adds: 角色
        submit: 确定;保存
        has:
          - field: 名称;角色名称
            values: [区域经理, 外包测试]
          - field: 说明;描述
            values: [只能查看，不能修改, 负责本区域的订单审核]
        wants: ["新增角色{名称}", "加一类身份叫{名称}，注明{说明}"]
      - list: 角色
        columns: [名称, 人数]
        rows: [[审计员, 2], [出纳, 3], [运营专员, 14], [客服主管, 4], [实习生, 9]]
        wants: ["查看{x}的权限", "{x}能做哪些事"]
        edit: {名称: ["把{x}改名为{v}", "{x}以后叫{v}"]}
        screen: details
        has:
          - choice: 数据范围;数据权限
            options: {全公司: [], 本部门: [], 仅本人: []}
            wants: ["{x}的数据范围设为{v}", "{x}能看的限定为{v}"]
          - switch: 导出;允许导出
            enable: ["给{x}导出权限", "让{x}能下载表格"]
            disable: ["收回{x}的导出权限", "不许{x}把表格带走"]
          - action: 复制;克隆角色
            wants: ["复制{x}", "照着{x}再建一个"]
            says: 已复制
  - page: 在线用户;会话
    screen: records
    wants: [查看在线用户, 现在谁登着]
    has:
      - list: 会话
        columns: [用户, 终端, 登录时间]
        rows: [[孔维, 电脑, "08:52"], [武鹏, 手机, "09:17"], [乔楠, 电脑, "09:30"], [龚雪, 平板, "13:05"], [严博, 电脑, "14:41"]]
        each:
          - action: 强退;强制下线
            wants: ["强退{x}", "{x}忘了退出，替他下了"]
            asks: 确定让该用户下线？
            confirm: 确定;下线
  - page: 安全策略;系统设置
    screen: privacy
    icon: shield
    wants: [打开安全策略, 想把账号管得严一点]
    has:
      - page: 密码策略;密码规则
        screen: password
        wants: [配置密码策略, 规定大家的口令怎么设]
        has:
          - field: 最小长度;最短位数
            values: [8, 12]
            wants: ["最小长度设为{v}", "口令不能少于{v}位"]
          - choice: 有效期;更换周期
            options: {30天: [让大家每月换一次口令], 90天: [每季度换一回口令], 永久: []}
            wants: ["密码有效期设为{v}", "口令能用{v}"]
          - switch: 特殊字符;须含符号
            enable: [要求特殊字符, 口令光有字母数字不行]
            disable: [不要求特殊字符, 口令有字母数字就够]
      - page: 登录策略;登录限制
        screen: settings
        wants: [配置登录策略, 管管大家怎么进系统]
        has:
          - switch: 双重验证;二次认证
            enable: [开启双重验证, 输完口令还得收短信]
            disable: [关闭双重验证, 只凭口令就能进]
          - switch: 多端登录;同时在线
            enable: [允许多端登录, 手机电脑可以一起用]
            disable: [禁止多端登录, 一个号只能在一台机器上]
          - field: 锁定次数;失败上限
            values: [3, 5]
            wants: ["锁定次数设为{v}", "输错{v}回就不让再试"]
  - menu: overflow
    has:
      - action: 导出日志;下载日志
        wants: [导出操作日志, 审计要一份谁干了啥的记录]
      - action: 同步组织;同步通讯录
        wants: [同步组织架构, 人事那边调了部门，更新过来]
