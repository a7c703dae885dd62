app: 耳畔听书;枕边书场
screen: music
has:
  - tab: 首页;精选
    screen: music
    icon: home
    wants: [回听书首页, 找点新故事听]
    has:
      - choice: 分类;频道
        options: {悬疑: [想听破案的], 历史: [], 儿童: [给孩子找点听的], 评书: []}
        wants: ["切到{v}频道", "有什么{v}类的"]
      - list: 专辑
        columns: [名称, 主播, 集数]
        rows: [[长安夜巡, 老秦, 326集], [宋朝那条街, 闻舟, 88集], [小熊的森林, 月亮姐姐, 52集], [雾港疑案, 青石, 140集], [镖局往事, 田先生, 210集]]
        wants: ["打开{x}", "{x}讲的是什么"]
        search: ["搜索{v}", "有没有{v}的有声版"]
        screen: details
        has:
          - action: 播放;开始收听
            wants: ["播放{x}", "给我念{x}"]
          - switch: 订阅;追更
            enable: ["订阅{x}", "{x}我要一直追"]
            disable: ["取消订阅{x}", "{x}不追了"]
          - choice: 倍速;播放速度
            options: {0.75倍: ["{x}念慢点"], 1.0倍: [], 1.5倍: []}
            wants: ["{x}调到{v}速", "用{v}听{x}"]
          - form: 批量下载;下载
            submit: 开始下载;确定
            has:
              - field: 起始集;从第几集
                values: ["1", "21"]
              - field: 结束集;到第几集
                values: ["30", "50"]
            wants: ["下载{x}第{起始集}到{结束集}集", "{x}的{起始集}至{结束集}集我要离线听"]
          - form: 写评价;评价
            screen: reviews
            submit: 发布
            has:
              - field: 内容
                values: [主播声音很稳，越听越上头。, 后半段节奏有点慢。]
            wants: ["评价{x}：{内容}", "给{x}留句话，{内容}"]
  - tab: 我听;书架
    screen: history
    icon: book
    wants: [打开我听, 上回听到哪儿了]
    has:
      - list: 收听记录
        columns: [名称, 进度, 时间]
        rows: [[山村教师, 第12集, 今天], [茶馆闲话, 第47集, 昨天], [漫谈经济, 第5集, 周二], [深海来信, 第63集, 4月2日], [唐诗小课, 第19集, 3月27日]]
        wants: ["继续听{x}", "{x}接着上回放"]
        each:
          - action: 删除;移除
            wants: ["删除{x}的记录", "别让人看出我听过{x}"]
  - tab: 我的;账号
    screen: profile
    icon: profile
    wants: [进我的页面, 看个人账号]
    has:
      - fact: 收听时长;累计收听
        values: [216.5小时, 38.2小时]
        wants: [查收听时长, 看我花了多少工夫听书]
        questions: [我一共听了多久？]
      - action: 签到;每日签到
        icon: gift
        says: 签到成功
        wants: [签个到, 领今天的奖励]
      - form: 兑换码;兑换会员
        submit: 兑换
        has:
          - field: 兑换码
            values: [TS8K2M66, 7Q4D9021]
        wants: ["兑换{兑换码}", "朋友送了个码{兑换码}，帮我用掉"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 改改软件选项]
        has:
          - page: 播放设置;收听设置
            screen: sound
            wants: [打开播放设置, 调整听书习惯]
            has:
              - switch: 跳过片头片尾;跳过头尾
                enable: [跳过片头片尾, 每集直接进正文]
                disable: [不跳过片头, 开场白我也要听]
              - switch: 断点续播;记忆进度
                enable: [开启断点续播, 下次从停的地方接着来]
                disable: [关闭断点续播, 每次都从头放]
              - choice: 定时关闭;定时
                options: {播完本集: [这一回讲完就停], 30分钟: [], 60分钟: []}
                wants: ["定时设为{v}", "{v}后别再放了"]
              - choice: 快进步长;快进快退
                options: {10秒: [], 15秒: [], 30秒: []}
                wants: ["快进步长改成{v}", "按一下跳{v}"]
          - page: 下载设置;下载
            screen: storage
            wants: [看下载设置, 管管离线的内容]
            has:
              - switch: 播完自动删除;听完即删
                enable: [播完自动删除, 听过的别占内存]
                disable: [关闭听完即删, 听过的还要留着重温]
              - switch: 允许流量下载;移动网络下载
                enable: [允许流量下载, 没无线网也照样存]
                disable: [禁止流量下载, 套餐快用完了，省着点]
          - section: 消息通知;推送
            has:
              - switch: 更新提醒;订阅更新
                enable: [打开更新提醒, 出新一集告诉我]
                disable: [关闭更新提醒, 出新的不用叫我]
              - switch: 活动推荐;优惠通知
                enable: [接收活动推荐, 打折时告诉我]
                disable: [关闭活动推荐, 别发促销]
          - switch: 私密收听;隐藏收听记录
            enable: [开启私密收听, 别人不许看我听了啥]
            disable: [关闭私密收听, 我听的书可以公开]
          - action: 退出登录;退出账号
            asks: 确定退出当前账号？
            confirm: 退出
            wants: [退出登录, 这台手机不用我的号了]
          - action: 检查更新;版本更新
            says: 已是最新版本
            wants: [检查更新, 看看软件有没有新版]
