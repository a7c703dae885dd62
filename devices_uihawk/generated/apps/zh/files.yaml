app: 文件匣;掌上文件
screen: files
has:
  - tab: 最近;最近文件
    screen: files
    icon: history
    wants: [看最近的文件, 刚收到的东西在哪]
    has:
      - list: 文件
        columns: [名称, 大小, 来源]
        rows: [[租房合同.pdf, 2.4MB, 下载], [工资表.xlsx, 86KB, 邮件], [会议录音.m4a, 31.7MB, 录音机], [毕业照.zip, 412MB, 蓝牙], [述职报告.pptx, 9.8MB, 聊天]]
        wants: ["打开{x}", "我要看{x}里的内容"]
        search: ["搜索文件{v}", "手机里有没有{v}"]
        edit: {名称: ["把{x}重命名为{v}", "{x}改叫{v}"]}
        screen: details
        has:
          - action: 发送;分享
            icon: share
            wants: ["发送{x}", "把{x}传给同事"]
          - choice: 移动;移动到
            options: {文档: [], 下载: [], 工作资料: []}
            wants: ["把{x}移动到{v}", "{x}应该放在{v}里"]
          - action: 删除
            icon: delete
            asks: 文件将移入回收站
            confirm: 删除;确定
            wants: ["删除{x}", "{x}不用留了"]
          - menu: overflow
            has:
              - action: 压缩;添加到压缩包
                wants: ["压缩{x}", "把{x}打个包"]
              - action: 移入保险箱;设为私密
                wants: ["把{x}移入保险箱", "{x}不能让别人看到"]
              - switch: 收藏
                enable: ["收藏{x}", "{x}常用，标记一下"]
                disable: ["取消收藏{x}", "{x}不常用了，去掉标记"]
  - tab: 浏览;分类
    screen: files
    icon: folder
    wants: [浏览全部文件, 一层层翻翻目录]
    has:
      - form: 新建文件夹;创建文件夹
        icon: new_folder
        at: bar
        adds: 文件夹
        submit: 确定
        has:
          - field: 名称;文件夹名称
            values: [2025发票, 孩子作业, 证件扫描]
        wants: ["新建文件夹{名称}", "弄个目录专放{名称}"]
      - choice: 排序;排序方式
        at: bar
        options: {名称: [], 大小: [最占地方的排前面], 时间: [新的排前面], 类型: []}
        wants: ["按{v}排序", "照{v}排列文件"]
      - list: 文件夹
        columns: [名称, 项目数]
        rows: [[文档, 42项], [下载, 118项], [工作资料, 27项], [录音, 9项], [安装包, 6项]]
        wants: ["进入{x}文件夹", "{x}里都有什么"]
  - tab: 我的;工具
    screen: profile
    icon: profile
    wants: [打开我的页面, 看看还有哪些工具]
    has:
      - page: 空间清理;存储空间
        screen: storage
        icon: sweep
        wants: [打开空间清理, 手机快满了]
        has:
          - fact: 可用空间;剩余空间
            values: [18.4GB, 102.7GB]
            wants: [查可用空间, 看还能存多少]
            questions: [手机还剩多少空间？]
          - action: 清理重复文件;重复文件
            wants: [清理重复文件, 一样的东西只留一份]
          - action: 清空回收站
            asks: 清空后不可恢复
            confirm: 清空
            wants: [清空回收站, 删过的东西彻底抹掉]
      - page: 远程管理;从电脑访问
        screen: network
        wants: [打开远程管理, 想在电脑上翻手机里的东西]
        has:
          - field: 端口;端口号
            values: ["2121", "8021"]
            wants: ["端口改为{v}", "让电脑从{v}口连进来"]
          - switch: 匿名访问;免密登录
            enable: [允许匿名访问, 电脑连过来不用输密码]
            disable: [禁止匿名访问, 连过来必须输密码]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开文件设置, 调整软件选项]
        has:
          - section: 显示
            has:
              - switch: 显示隐藏文件;隐藏文件
                enable: [显示隐藏文件, 点开头的那些我也要看]
                disable: [不显示隐藏文件, 系统藏的东西别列出来]
              - switch: 显示扩展名;文件后缀
                enable: [显示扩展名, 想从名字看出格式]
                disable: [隐藏扩展名, 名字后面别带格式]
              - switch: 缩略图;预览图
                enable: [显示缩略图, 不点开也想看到画面]
                disable: [关闭缩略图, 只用普通图标]
          - choice: 回收站保留;自动清除
            options: {7天: [], 30天: [], 90天: [删掉的东西尽量留久些]}
            wants: ["回收站保留{v}", "删掉的过{v}再清"]
          - page: 消息通知;通知
            screen: notifications
            wants: [看通知设置, 管管它什么时候提醒我]
            has:
              - switch: 新文件提醒
                enable: [打开新文件提醒, 收到东西告诉我]
                disable: [关闭新文件提醒, 每存一个都弹太烦]
              - switch: 空间不足提醒;存储预警
                enable: [开启空间不足提醒, 快满时说一声]
                disable: [关闭空间不足提醒, 别老催我清理]
          - action: 清除默认打开方式;重置打开方式
            says: 已重置
            wants: [清除默认打开方式, 下次让我重新挑用哪个软件看]
