app: 磐舵面板;云枢服务器管理
screen: devices
has:
  - section: 运行状态;概览
    has:
      - fact: 磁盘使用率;磁盘占用
        values: [63%, 88%]
        wants: [查看磁盘使用率, 看看硬盘快满了没]
        questions: [磁盘用了百分之多少？]
  - page: 网站;站点管理
    screen: records
    icon: globe
    wants: [打开站点管理, 这台机器上跑着哪些网站]
    has:
      - form: 添加站点;新建网站
        icon: add
        adds: 站点
        submit: 提交;创建
        has:
          - field: 域名;主域名
            values: [news.example.com, m.example.org]
          - field: 端口;监听端口
            values: [8090, 3100]
          - field: 根目录;网站目录
            values: [/srv/web2, /data/site]
        wants: ["添加站点{域名}，端口{端口}", "把{域名}架起来，文件在{根目录}"]
      - list: 站点
        columns: [域名, 端口, 根目录, 备注]
        rows: [[www.example.com, 443, /srv/www, 公司官网], [shop.example.com, 8080, /srv/shop, 商城], [blog.example.org, 8081, /srv/blog, 技术博客], [test.example.net, 9000, /srv/test, 测试环境], [help.example.com, 8085, /srv/help, 帮助中心]]
        wants: ["查看站点{x}", "看看{x}的配置"]
        search: ["搜索站点{v}", "{v}是不是部署在这台上"]
        edit: {域名: ["{x}的域名改为{v}", "{x}以后用{v}访问"], 端口: ["{x}端口改成{v}", "让{x}监听{v}"], 根目录: ["{x}根目录设为{v}", "{x}的文件搬到{v}了"]}
        each:
          - switch: 运行;启用
            enable: ["启动站点{x}", "让{x}恢复访问"]
            disable: ["停止站点{x}", "{x}先下线一阵"]
        screen: settings
        has:
          - switch: 强制HTTPS;HTTPS跳转
            enable: ["{x}开启强制HTTPS", "{x}只许走加密连接"]
            disable: ["关闭{x}的强制HTTPS", "{x}用普通HTTP也要能开"]
          - action: 删除站点;删除
            wants: ["删除站点{x}", "{x}彻底不做了，清掉"]
            asks: 站点配置将被删除，是否继续？
            confirm: 继续;删除
  - page: 数据库;数据库管理
    screen: storage
    icon: storage
    wants: [进入数据库管理, 看看建了哪些库]
    has:
      - form: 新建数据库;添加数据库
        icon: add
        at: bar
        adds: 数据库
        submit: 创建
        has:
          - field: 库名;数据库名
            values: [survey_db, points]
          - field: 用户名;账号
            values: [app_rw, worker]
          - choice: 字符集;编码
            options: {utf8mb4: [], gbk: [], latin1: []}
        wants: ["新建数据库{库名}，字符集{字符集}", "给账号{用户名}建个库叫{库名}"]
      - list: 数据库
        columns: [库名, 用户名, 字符集, 配额]
        rows: [[shop_main, shopuser, utf8mb4, 20GB], [blog_data, writer, utf8mb4, 2GB], [old_crm, crm01, gbk, 5GB], [stats, analyst, latin1, 50GB], [staging, tester, utf8mb4, 1GB]]
        wants: ["查看数据库{x}", "看下{x}这个库的信息"]
        search: ["查找数据库{v}", "有叫{v}的库吗"]
        edit: {库名: ["数据库{x}重命名为{v}", "{x}这个库改叫{v}"], 用户名: ["{x}的用户名改为{v}", "连{x}以后用账号{v}"], 配额: ["{x}配额调为{v}", "{x}最多占{v}"]}
        has:
          - action: 立即备份;备份
            wants: ["备份数据库{x}", "升级前给{x}留个底"]
            says: 备份任务已开始
          - action: 删除
            icon: delete
            wants: ["删除数据库{x}", "{x}已经迁走，这边的不要了"]
            asks: 数据删除后无法恢复！
            confirm: 确认删除;确定
  - page: 计划任务;定时任务
    screen: tasks
    icon: clock
    wants: [打开计划任务, 哪些事是到点自动跑的]
    has:
      - list: 任务
        columns: [任务名, 周期, 执行时间]
        rows: [[日志切割, 每天, "00:10"], [整站打包, 每周, "03:00"], [证书续期, 每月, "04:30"], [清理缓存, 每天, "05:15"], [同步时钟, 每周, "01:45"]]
        wants: ["查看任务{x}", "{x}是什么时候跑的"]
        search: ["搜计划任务{v}", "有没有定时做{v}"]
        edit: {任务名: ["任务{x}改名为{v}", "{x}的名字换成{v}"], 周期: ["{x}周期改为{v}", "{x}{v}跑一次"], 执行时间: ["{x}执行时间设为{v}", "{x}挪到{v}再跑"]}
        each:
          - action: 执行;立即运行
            icon: play
            wants: ["立即执行{x}", "现在就跑一遍{x}"]
          - action: 删除
            wants: ["删除任务{x}", "{x}以后不需要了"]
            asks: 删除该计划任务？
            confirm: 确定
      - form: 添加任务;新建计划
        adds: 任务
        submit: 添加;保存
        has:
          - field: 任务名;任务名称
            values: [生成站点地图, 发送流量报告]
          - choice: 周期;执行周期
            options: {每天: [], 每周: [], 每月: []}
          - field: 执行时间
            values: ["02:20", "23:50"]
        wants: ["添加任务{任务名}，周期{周期}", "{周期}{执行时间}自动{任务名}"]
  - page: 面板设置;设置
    screen: settings
    icon: settings
    wants: [打开面板设置, 调整面板本身的配置]
    has:
      - choice: 登录超时;自动退出
        options: {15分钟: [], 1小时: [], 24小时: [一整天不操作才退出]}
        wants: ["登录超时设为{v}", "{v}没动静就自动登出"]
      - page: 告警通知;监控告警
        screen: notifications
        wants: [打开告警通知, 设置出问题时怎么通知我]
        has:
          - field: CPU告警阈值;CPU阈值
            values: [80%, 95%]
            wants: ["CPU告警阈值改为{v}", "处理器占用超过{v}就报警"]
          - switch: 证书到期提醒
            enable: [开启证书到期提醒, 证书快过期时告诉我]
            disable: [关闭证书到期提醒, 证书的事不用通知我]
  - action: 重启服务器;重启
    icon: power
    at: bar
    wants: [重启服务器, 把这台机器重新启动一下]
    asks: 重启期间网站将无法访问
    confirm: 立即重启;确定
