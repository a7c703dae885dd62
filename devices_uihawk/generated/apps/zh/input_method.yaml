app: 妙指输入法;顺手键盘
screen: settings
has:
  - tab: 皮肤;装扮
    screen: shop
    icon: palette
    wants: [逛皮肤, 给键盘换个样子]
    has:
      - list: 皮肤
        columns: [名称, 风格, 价格]
        rows: [[水墨江南, 国风, 免费], [奶茶熊, 可爱, 3.9元], [极夜, 简约, 免费], [青轴机械, 拟物, 6.8元], [樱花信, 清新, 2.5元]]
        wants: ["预览{x}", "{x}长什么样"]
        search: ["搜{v}皮肤", "有没有{v}样式的键盘"]
        has:
          - action: 启用;立即使用
            wants: ["启用{x}", "键盘换成{x}"]
          - switch: 收藏
            enable: ["收藏{x}", "{x}先留着"]
            disable: ["取消收藏{x}", "{x}不喜欢了"]
  - tab: 词库;词典
    screen: records
    icon: book
    wants: [打开词库, 专业词老打不出来]
    has:
      - list: 词库
        columns: [名称, 词条数]
        rows: [[医学术语, 4.2万], [法律用语, 1.8万], [古诗词, 7.5万], [全国地名, 3.1万], [建筑工程, 2.6万]]
        wants: ["看{x}词库", "{x}里有哪些词"]
        each:
          - action: 添加;下载
            wants: ["添加{x}词库", "我经常要打{x}的词"]
      - form: 添加常用语;自定义短语
        icon: add
        submit: 保存
        has:
          - field: 内容;短语
            values: [快递放门口就行，谢谢, 我的电话是13862940571]
          - field: 输入码;缩写
            values: [kd, dh]
        wants: ["添加常用语{内容}", "打{输入码}就出来{内容}"]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [进入我的, 看个人页]
    has:
      - fact: 今日输入;今日字数
        values: [2846字, 913字]
        wants: [查今日字数, 看我今天敲了多少]
        questions: [今天打了多少字？]
      - page: 输入设置;输入习惯
        screen: settings
        wants: [打开输入设置, 调整打字习惯]
        has:
          - switch: 繁体输入;繁体
            enable: [开启繁体, 要用港台的字形]
            disable: [关闭繁体, 改回简体字]
          - switch: 智能纠错;拼音纠错
            enable: [开启纠错, 按错字母帮我改]
            disable: [关闭纠错, 我按啥就是啥]
          - switch: 表情联想;候选表情
            enable: [打开表情联想, 打哈哈时给我笑脸]
            disable: [关闭表情联想, 候选里只要字]
          - page: 模糊音;模糊拼音
            screen: settings
            wants: [设置模糊音, 我普通话不太标准]
            has:
              - switch: z=zh
                enable: [开启z和zh模糊, 我分不清资和知]
                disable: [关闭z和zh模糊, 资和知要分开]
              - switch: n=l
                enable: [开启n和l模糊, 我分不清南和兰]
                disable: [关闭n和l模糊, 南和兰要分开]
              - switch: in=ing
                enable: [开启in和ing模糊, 前后鼻音我老搞混]
                disable: [关闭in和ing模糊, 前后鼻音要严格区分]
      - page: 键盘设置;键盘
        screen: settings
        icon: keyboard
        wants: [打开键盘设置, 按键用着不顺手]
        has:
          - choice: 中文键盘;输入方式
            options: {九宫格: [], 全键盘: [像电脑那样26个字母], 五笔: [], 手写: [我不会拼音，想用手指画]}
            wants: ["键盘切到{v}", "我习惯用{v}打字"]
          - choice: 单手模式;单手键盘
            options: {关闭: [], 左手: [], 右手: []}
            wants: ["单手模式选{v}", "一只手打字那项设成{v}"]
          - switch: 数字行;显示数字键
            enable: [显示数字行, 字母上面加一排1到0]
            disable: [隐藏数字行, 最上面那排1到0去掉]
          - section: 按键反馈;声音与振动
            has:
              - switch: 按键音;按键声音
                enable: [打开按键音, 想听到哒哒声]
                disable: [关闭按键音, 打字别吵到人]
              - choice: 振动强度;按键振动
                options: {无: [打字时别抖], 轻: [], 强: []}
                wants: ["振动调为{v}", "按下去的震感选{v}"]
      - page: 语音设置;语音输入
        screen: language
        icon: microphone
        wants: [打开语音设置, 调调说话转文字]
        has:
          - choice: 识别语种;语言
            options: {普通话: [], 粤语: [], 四川话: [], 英语: []}
            wants: ["语种改为{v}", "我要说{v}来打字"]
          - switch: 自动标点;智能标点
            enable: [开启自动标点, 说完替我加逗号句号]
            disable: [关闭自动标点, 逗号句号我自己加]
      - page: 隐私设置;隐私
        screen: privacy
        wants: [看隐私设置, 担心打的字被收集]
        has:
          - switch: 云输入;云候选
            enable: [开启云输入, 联网给我更准的词]
            disable: [关闭云输入, 打的字别传到网上]
          - switch: 剪贴板记录;保存剪贴板
            enable: [保存剪贴板记录, 复制过的都留着]
            disable: [关闭剪贴板记录, 别记我复制的东西]
          - action: 清空个人词库;清除用户词
            asks: 已学习的词将全部清除
            confirm: 清空
            wants: [清空个人词库, 忘掉我打过的所有词]
