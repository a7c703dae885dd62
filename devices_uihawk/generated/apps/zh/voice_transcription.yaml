app: 声笺;听写匣
screen: files
has:
  - fact: 剩余转写时长;可用时长
    values: [3小时20分, 45分钟]
    wants: [查剩余转写时长, 看还能转多久的录音]
    questions: [转写时长还剩多少？]
  - form: 开始录音;新录音
    icon: microphone
    at: floating
    adds: 录音
    submit: 开始;录音
    has:
      - field: 标题;录音名称
        values: [季度复盘会, 装修沟通, 经济学讲座]
      - choice: 场景;录音场景
        options: {会议: [], 课堂: [], 采访: [], 随记: []}
      - field: 说话人;主讲人
        values: [崔经理, 蒋教授]
    wants: ["新建录音{标题}", "用{场景}场景录一段{标题}", "录下{标题}，主讲是{说话人}"]
  - list: 录音
    columns: [标题, 场景, 说话人]
    rows: [[产品周会, 会议, 韩青], [民法第六讲, 课堂, 陆老师], [老木匠口述, 采访, 鲁师傅], [开车时的点子, 随记, 本人], [客户需求沟通, 会议, 白总], [店主访谈, 采访, 阿珍]]
    wants: ["打开录音{x}", "看{x}的详情"]
    search: ["搜索录音{v}", "找提到{v}的那段"]
    edit: {标题: ["把{x}重命名为{v}", "{x}这段改叫{v}"], 场景: ["{x}的场景改为{v}", "{x}应该算{v}类"], 说话人: ["{x}的说话人改成{v}", "{x}里讲话的其实是{v}"]}
    screen: music
    has:
      - action: 转文字;开始转写
        icon: text
        wants: ["转写{x}", "把{x}整理成文字稿"]
        says: 已加入转写队列
      - choice: 倍速;播放速度
        options: {0.75倍: ["{x}放慢一点听"], 1倍: ["{x}用原速播放"], 1.5倍: [], 2倍: []}
        wants: ["{x}的倍速调到{v}", "用{v}速度听{x}"]
      - switch: 跳过静音;略过空白
        enable: ["播放{x}时跳过静音", "{x}里没人说话的地方直接略过"]
        disable: ["{x}不跳过静音", "{x}的停顿也照常放"]
      - menu: overflow
        has:
          - action: 生成纪要;智能摘要
            wants: ["给{x}生成纪要", "总结一下{x}的要点"]
          - form: 导出文稿;导出
            submit: 导出;确定
            has:
              - choice: 格式;导出格式
                options: {Word: [], TXT: [], SRT: []}
            wants: ["把{x}的文稿导出为{格式}", "{x}给我一份{格式}文件"]
          - action: 删除;删除录音
            wants: ["删除录音{x}", "{x}用完了，不必保留"]
            asks: 音频和文稿将一起删除
            confirm: 删除;确定
  - menu: overflow
    has:
      - action: 导入音频;导入外部文件
        wants: [导入音频文件, 把别处录的声音加进来]
      - page: 设置;偏好设置
        screen: settings
        icon: settings
        wants: [进入设置, 调整应用的偏好]
        has:
          - page: 转写设置;识别设置
            screen: language
            wants: [打开转写设置, 调整语音变文字的规则]
            has:
              - choice: 识别语言;语种
                options: {普通话: [], 粤语: [按广东话来识别], 英语: [要转的是英文录音], 四川话: []}
                wants: ["识别语言改为{v}", "录音里说的是{v}"]
              - switch: 过滤语气词;口语规整
                enable: [开启过滤语气词, 文稿里去掉嗯啊这些字]
                disable: [关闭过滤语气词, 嗯啊也原样写出来]
              - field: 热词;专有名词
                values: [榫卯, 青岚计划, 边际效用]
                wants: ["热词设为{v}", "{v}总识别错，填到专有名词里"]
          - section: 录音;录制
            has:
              - switch: 降噪;环境降噪
                enable: [打开降噪, 录的时候把背景杂音压下去]
                disable: [关掉降噪, 现场的环境声也要录进来]
              - switch: 来电自动暂停;来电时暂停
                enable: [开启来电自动暂停, 有电话进来就先停录]
                disable: [关闭来电自动暂停, 来电话也继续录]
          - page: 文稿显示;阅读设置
            screen: display
            wants: [进入文稿显示, 调整文字稿的排版]
            has:
              - switch: 时间戳;显示时间点
                enable: [显示时间戳, 每段话前标上是几分几秒说的]
                disable: [隐藏时间戳, 文稿里不用标几分几秒]
              - switch: 跟随播放;自动滚动
                enable: [开启跟随播放, 放到哪句文稿就滚到哪句]
                disable: [关闭跟随播放, 听的时候文稿别自己动]
              - choice: 字号;文字大小
                options: {小: [一屏多放些字], 标准: [], 大: [文稿的字太小看不清]}
                wants: ["字号调成{v}", "文稿用{v}号的字"]
          - choice: 录音音质;音质
            options: {省空间: [录音文件越小越好], 标准: [], 无损: [用最好的音质录]}
            wants: ["录音音质改为{v}", "以后按{v}音质来录"]
