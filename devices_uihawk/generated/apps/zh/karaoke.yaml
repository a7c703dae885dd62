app: 麦浪K歌;欢唱吧
screen: music
has:
  - tab: 点歌;唱歌
    screen: music
    icon: microphone
    wants: [去点歌, 想吼两嗓子]
    has:
      - list: 伴奏
        columns: [歌名, 原唱, 演唱人次]
        rows: [[故乡的渡口, 江岚, 86.2万], [等雪停, 陈屿, 53.7万], [草原夜曲, 乌兰其, 120.4万], [半城烟雨, 叶青, 41.9万], [干杯老友, 大路乐队, 67.5万]]
        wants: ["打开{x}的伴奏", "看看{x}谁唱得好"]
        search: ["搜{v}的伴奏", "这儿能唱{v}吗"]
        screen: music
        has:
          - action: K歌;独唱
            wants: ["唱{x}", "我要录一首{x}"]
          - action: 合唱;发起合唱
            wants: ["合唱{x}", "找个人跟我对唱{x}"]
          - switch: 原唱;导唱
            enable: ["打开{x}的原唱", "{x}我不熟，要人带着"]
            disable: ["关掉{x}的原唱", "{x}只留伴奏"]
          - choice: 升降调;变调
            options: {降2调: ["{x}太高了唱不上去"], 原调: [], 升2调: []}
            wants: ["{x}设为{v}", "我要用{v}唱{x}"]
  - tab: 歌房;包房
    screen: people
    icon: people
    wants: [逛歌房, 想跟大家一起唱]
    has:
      - form: 创建歌房;开房间
        icon: add
        at: bar
        submit: 创建
        has:
          - field: 房间名;名称
            values: [老同学金曲夜, 周五粤语专场]
          - choice: 权限;谁能进
            options: {所有人: [], 仅好友: []}
        wants: ["创建歌房{房间名}", "开个{房间名}，{权限}能进"]
      - action: 随机加入;快速匹配
        wants: [随机进个歌房, 随便找个地方凑热闹]
  - tab: 我的
    screen: profile
    icon: profile
    wants: [打开我的主页, 看我录过的歌]
    has:
      - list: 作品
        columns: [歌名, 得分, 日期]
        rows: [[月下小桥, 92.5, 4月3日], [远方的灯, 88.0, 3月26日], [春风十八里, 95.3, 3月14日], [妈妈的围裙, 90.1, 2月28日], [海风吹, 84.6, 2月9日]]
        wants: ["播放我的{x}", "听听我{x}唱得咋样"]
        has:
          - action: 分享
            icon: share
            wants: ["分享{x}", "让朋友听听我的{x}"]
          - action: 智能修音;一键修音
            icon: magic
            wants: ["给{x}修音", "{x}跑调了，补救一下"]
          - menu: overflow
            has:
              - switch: 设为私密;仅自己可见
                enable: ["把{x}设为私密", "{x}别让人听到"]
                disable: ["公开{x}", "{x}可以给大家听了"]
              - action: 删除作品;删除
                asks: 作品和收到的礼物记录将一并删除
                confirm: 删除
                wants: ["删除{x}", "{x}唱砸了，不要了"]
      - page: 我的账户;钱包
        screen: bank
        icon: wallet
        wants: [打开我的账户, 看看钱包]
        has:
          - fact: 鲜花;鲜花余额
            values: [128朵, 36朵]
            wants: [查鲜花余额, 看还能送几朵]
            questions: [我还有多少鲜花？]
          - form: 充值
            submit: 立即充值
            has:
              - choice: 金额
                options: {6元: [], 30元: [], 98元: []}
            wants: ["充值{金额}", "往账上加{金额}"]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整软件选项]
        has:
          - page: 录音设置;演唱设置
            screen: sound
            wants: [打开录音设置, 录出来效果不好]
            has:
              - switch: 耳返;实时返听
                enable: [打开耳返, 唱的时候想听见自己]
                disable: [关闭耳返, 耳机里别有我的回声]
              - choice: 混响;音效
                options: {录音棚: [], KTV: [], 演唱会: [要万人体育场的感觉]}
                wants: ["混响选{v}", "声音弄成{v}的效果"]
              - field: 人声音量;人声
                values: ["60", "85"]
                wants: ["人声音量调到{v}", "我的嗓音大小设成{v}"]
              - switch: 音准打分;显示评分
                enable: [开启打分, 想知道唱得准不准]
                disable: [关闭打分, 随便唱唱，别评判我]
          - page: 隐私权限;隐私
            screen: privacy
            wants: [看隐私权限, 不想被人注意到]
            has:
              - switch: 隐身访问;隐身
                enable: [开启隐身访问, 听别人的歌不留脚印]
                disable: [关闭隐身访问, 让人知道我来过]
              - switch: 出现在附近;同城可见
                enable: [允许出现在附近, 让周围的歌友发现我]
                disable: [不出现在附近, 别让街坊找到我]
          - section: 消息通知;通知
            has:
              - switch: 礼物通知;收礼提醒
                enable: [打开礼物通知, 有人送花告诉我]
                disable: [关闭礼物通知, 有人送花不用提醒]
              - switch: 歌房邀请
                enable: [接收歌房邀请, 朋友喊我唱歌要让我知道]
                disable: [拒收歌房邀请, 别再拉我进房间]
