app: 轻帆浏览器;小舟浏览器
screen: browser
has:
  - form: 搜索或输入网址;地址栏
    screen: search
    icon: search
    submit: 前往;进入
    has:
      - field: 网址;关键词
        values: [www.example.cn, 公积金提取条件, news.example.com]
    wants: ["访问{网址}", "上网查一下{网址}"]
  - page: 多窗口;标签页
    screen: browser
    icon: tabs
    at: bar
    wants: [看所有窗口, 我开着哪些网页]
    has:
      - action: 新建窗口;新标签页
        icon: add
        wants: [新建窗口, 另开一页]
      - action: 全部关闭;关闭所有
        wants: [关闭全部窗口, 开得太多了，一个不留]
      - list: 窗口
        columns: [标题, 站点]
        rows: [[列车时刻表, 出行网], [酸菜鱼做法, 家常菜], [考试报名入口, 考试院], [显卡对比, 数码圈], [今日金价, 财经网]]
        wants: ["切到{x}", "回去接着看{x}"]
        each:
          - action: 关闭
            icon: close
            wants: ["关闭{x}", "{x}那页看完了"]
  - menu: overflow
    has:
      - action: 添加书签;收藏网页
        icon: bookmark
        says: 已添加
        wants: [加个书签, 这一页以后还要看]
      - page: 书签;收藏夹
        screen: history
        icon: star
        wants: [打开书签, 找我存过的网站]
        has:
          - list: 书签
            columns: [名称, 网址]
            rows: [[教务系统, jw.example.cn], [市图书馆, lib.example.cn], [公司门户, oa.example.com], [钓鱼论坛, bbs.example.net], [在线字帖, zi.example.org]]
            wants: ["打开书签{x}", "去{x}看看"]
            search: ["在书签里搜{v}", "我存过{v}的网站吗"]
            edit: {名称: ["把{x}改名为{v}", "{x}显示成{v}"]}
            each:
              - action: 删除
                wants: ["删除书签{x}", "{x}不用存着了"]
      - page: 下载;下载管理
        screen: files
        wants: [看下载内容, 刚存的文件在哪]
      - switch: 无痕模式;无痕浏览
        enable: [开启无痕, 接下来看的别留记录]
        disable: [退出无痕, 恢复记下我看过的网页]
      - switch: 夜间模式;深色
        enable: [开夜间模式, 关了灯看着刺眼]
        disable: [关夜间模式, 换回白底]
      - page: 工具箱;更多工具
        screen: menu
        icon: tools
        wants: [打开工具箱, 还有哪些小功能]
        has:
          - action: 翻译网页;网页翻译
            wants: [翻译这个网页, 全是外文看不懂]
          - action: 保存为PDF;网页转PDF
            wants: [存成PDF, 把这页变成能打印的文件]
          - form: 页内查找;页面查找
            submit: 查找
            has:
              - field: 关键词
                values: [截止日期, 联系电话]
            wants: ["在本页查找{关键词}", "这篇里哪儿写了{关键词}"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开浏览器设置, 改改上网选项]
        has:
          - field: 主页;自定义主页
            values: [www.example.com, start.example.cn]
            wants: ["主页设为{v}", "一启动就显示{v}"]
          - page: 网页浏览;浏览设置
            screen: display
            wants: [看浏览设置, 调整网页的显示]
            has:
              - choice: 浏览器标识;UA标识
                options: {手机版: [], 电脑版: [让网站把我当成台式机], 平板版: []}
                wants: ["标识改为{v}", "网站都按{v}显示"]
              - choice: 无图模式;智能无图
                options: {关闭: [图片全都正常加载], 仅移动网络: [用流量时别加载图片], 始终: []}
                wants: ["无图模式选{v}", "不加载图片的规则改成{v}"]
              - switch: 恢复上次页面;启动时恢复
                enable: [启动时恢复页面, 重开后接着上回的看]
                disable: [不恢复上次页面, 每次进来都要干干净净]
          - page: 广告过滤;广告拦截
            screen: privacy
            wants: [看广告过滤, 网页上乱七八糟的太多]
            has:
              - switch: 拦截弹窗;阻止弹出窗口
                enable: [拦截弹窗, 别让小框跳出来]
                disable: [允许弹窗, 网银的小框出不来，放行吧]
              - switch: 禁止跳转应用;阻止唤起应用
                enable: [禁止跳转应用, 别老把我拽到别的软件]
                disable: [允许跳转应用, 让网页能唤起别的软件]
              - fact: 累计拦截;已过滤
                values: [3208条, 761条]
                wants: [查累计拦截数, 看它挡了多少]
                questions: [一共拦了多少广告？]
          - section: 隐私安全;隐私
            has:
              - switch: 保存密码;记住密码
                enable: [保存网站密码, 不想每次登录都重输]
                disable: [不保存密码, 这是公用手机，别记登录信息]
              - form: 清除数据;清除浏览记录
                submit: 清除
                has:
                  - choice: 时间范围
                    options: {最近一小时: [], 最近七天: [], 所有时间: []}
                wants: ["清除{时间范围}的数据", "抹掉{时间范围}的上网痕迹"]
          - action: 设为默认浏览器;默认浏览器
            wants: [设为默认浏览器, 以后链接都用它开]
