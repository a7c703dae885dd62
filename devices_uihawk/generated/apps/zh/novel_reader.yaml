app: 墨香小说;夜读书屋
screen: books
has:
  - tab: 书架
    screen: books
    icon: book
    wants: [打开书架, 我在追哪些书]
    has:
      - menu: overflow
        has:
          - action: 导入本地书;本机导入
            wants: [导入本地书, 把手机里的txt加进来]
          - choice: 书架排序;排序
            options: {最近阅读: [刚看过的放前面], 最近更新: [], 书名: []}
            wants: ["书架按{v}排序", "照{v}摆书"]
      - list: 书
        columns: [书名, 作者, 进度]
        rows: [[剑起青州, 北山客, 第218章], [小镇面包房, 糖渍梅, 第36章], [星海拾荒, 铁皮鱼, 第502章], [大理寺录事, 砚秋, 第91章], [重回一九九八, 老槐, 第147章]]
        wants: ["继续读{x}", "我要看{x}"]
        screen: books
        has:
          - page: 目录;章节
            icon: list
            screen: books
            wants: ["看{x}的目录", "{x}都有哪些回目"]
          - action: 听书;朗读
            wants: ["朗读{x}", "眼睛累了，把{x}念给我听"]
          - menu: overflow
            has:
              - action: 添加书签;加书签
                wants: ["给{x}加书签", "记住{x}的这一页"]
              - action: 缓存全本;下载
                wants: ["缓存{x}", "没网也要看{x}"]
              - switch: 自动购买;自动订阅
                enable: ["自动购买{x}下一章", "{x}收费章节直接扣，别问"]
                disable: ["取消{x}的自动购买", "{x}扣钱前先问我"]
              - action: 移出书架;删除
                asks: 确定移出书架？
                confirm: 移出
                wants: ["把{x}移出书架", "{x}我弃了"]
  - tab: 书城;精选
    screen: books
    icon: compass
    wants: [逛书城, 书荒了，找本新的]
    has:
      - choice: 状态;连载状态
        options: {全部: [], 连载: [], 完结: [只要写完了的]}
        wants: ["筛选{v}的书", "显示{v}作品"]
      - list: 作品
        columns: [书名, 类型, 评分]
        rows: [[药庐春深, 古言, 9.1], [第七个证人, 悬疑, 8.8], [荒原列车, 科幻, 9.3], [山门小厨, 仙侠, 8.5], [替补门将, 体育, 8.2]]
        wants: ["看{x}的简介", "{x}写的什么"]
        search: ["搜小说{v}", "有没有{v}这本"]
        has:
          - action: 加入书架;加书架
            wants: ["把{x}加入书架", "{x}留着以后看"]
          - form: 写书评;评论
            submit: 发表
            has:
              - field: 内容
                values: [伏笔收得漂亮，推荐。, 前五十章有点慢热。]
            wants: ["给{x}写书评：{内容}", "说说我对{x}的看法，{内容}"]
  - tab: 福利;任务
    screen: offers
    icon: gift
    wants: [打开福利, 有什么能白领的]
    has:
      - action: 签到;立即签到
        says: 已领取20书币
        wants: [签到, 领今天的奖励]
      - fact: 书币余额;书币
        values: ["1280", "365"]
        wants: [查书币余额, 看还够买几章]
        questions: [我有多少书币？]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [进入我的, 看账号页面]
    has:
      - choice: 阅读偏好;偏好
        options: {男生: [], 女生: [], 出版: [多推些纸质名著]}
        wants: ["偏好改为{v}", "给我推{v}频道的"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 改软件选项]
        has:
          - page: 阅读设置;阅读器
            screen: display
            wants: [打开阅读设置, 让书页看着舒服点]
            has:
              - choice: 翻页方式;翻页
                options: {仿真: [像纸书那样掀页], 平移: [], 上下滚动: [一直往下滑着看]}
                wants: ["翻页改成{v}", "换页效果用{v}"]
              - choice: 背景;背景色
                options: {纯白: [], 羊皮纸: [], 护眼绿: []}
                wants: ["背景换成{v}", "书页底色要{v}"]
              - field: 字号;字体大小
                values: ["18", "22", "26"]
                wants: ["字号调到{v}", "正文用{v}号字"]
              - choice: 行距;行间距
                options: {紧凑: [], 适中: [], 宽松: [一行行挤得太密了]}
                wants: ["行距设为{v}", "排版要{v}些"]
              - switch: 音量键翻页
                enable: [开启音量键翻页, 想按侧边键看下一页]
                disable: [关闭音量键翻页, 侧边键只管声音]
              - switch: 显示段评;段评气泡
                enable: [显示段评, 想边看边瞧别人吐槽]
                disable: [隐藏段评, 句子后的小泡泡碍眼]
          - section: 通知与隐私;其他
            has:
              - switch: 更新提醒;追更提醒
                enable: [打开更新提醒, 作者发新章就告诉我]
                disable: [关闭更新提醒, 出新章别通知]
              - switch: 公开书架;展示书架
                enable: [公开书架, 让书友看到我在读啥]
                disable: [不公开书架, 我看什么要保密]
          - action: 清理缓存;清除缓存
            says: 清理完成
            wants: [清理缓存, 给手机腾点地方]
