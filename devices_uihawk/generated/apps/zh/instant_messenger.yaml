app: 邻语;常聊
screen: chats
has:
  - tab: 消息;聊天
    screen: chats
    icon: chat
    wants: [看看最近的聊天, 有谁找过我]
    has:
      - menu: overflow
        has:
          - form: 发起群聊;创建群聊
            icon: people
            submit: 完成;创建
            adds: 会话
            has:
              - field: 群名称;群聊名称
                values: [周末爬山队, 三单元邻居, 年会筹备组]
              - choice: 群类型;分类
                options: {亲友: [], 同事: [], 兴趣: []}
            wants: ["拉个群叫{群名称}", "建一个{群类型}群，取名{群名称}"]
          - form: 添加朋友;加好友
            icon: add_person
            submit: 发送;发送申请
            says: 申请已发送
            has:
              - field: 手机号;对方号码
                values: [13805712946, 18623077415]
              - field: 验证消息;打个招呼
                values: [我是昨天来看房的小周, 你好，王老师介绍我来的]
            wants: ["加{手机号}为好友", "向{手机号}发好友申请，就说{验证消息}"]
          - action: 扫一扫;扫码
            icon: scan
            wants: [扫个码, 识别一下对方的二维码]
      - list: 会话
        columns: [名称, 最新消息, 时间]
        rows: [[妈妈, 到家了说一声, "18:42"], [陈思远, 合同发你了, "16:05"], [羽毛球小分队, 周六老地方, 昨天], [物业小刘, 明早停水两小时, 周二], [林晓, 照片收到啦, 3月8日]]
        wants: ["打开和{x}的聊天", "{x}跟我说了什么"]
        search: ["搜含有{v}的聊天", "谁提到过{v}"]
        screen: chats
        has:
          - form: 发消息;写消息
            screen: compose
            submit: 发送
            has:
              - field: 内容;消息
                values: [我晚十分钟到，你们先吃, 一共86.5元，已经转了]
            wants: ["告诉{x}：{内容}", "给{x}发一句{内容}"]
          - page: 聊天信息;聊天设置
            icon: more
            at: bar
            wants: ["看{x}的聊天详情", "我要管理和{x}的对话"]
            has:
              - switch: 消息免打扰;免打扰
                enable: ["把{x}设成免打扰", "{x}太吵了，别再响"]
                disable: ["取消{x}的免打扰", "{x}说话时要提醒我"]
              - switch: 置顶聊天;置顶
                enable: ["置顶{x}", "让{x}一直排第一个"]
                disable: ["取消置顶{x}", "{x}不用放最上面了"]
              - action: 清空聊天记录;删除记录
                asks: 清空后无法恢复，是否继续？
                confirm: 清空;确定
                wants: ["清空和{x}的记录", "跟{x}说过的话一句都别留"]
  - tab: 通讯录;好友
    screen: contacts
    icon: contacts
    wants: [打开好友列表, 我都加了哪些人]
    has:
      - list: 好友
        columns: [昵称, 备注, 地区]
        rows: [[阿凯, 大学室友, 成都], [小满, 表妹, 苏州], [老船长, 房东, 青岛], [周宁, 设计同事, 杭州], [一叶, 瑜伽教练, 厦门]]
        wants: ["看{x}的资料", "{x}是哪里人"]
        edit: {备注: ["把{x}备注成{v}", "{x}在我这儿显示为{v}"]}
        screen: profile
        has:
          - action: 视频通话;视频聊天
            icon: video
            wants: ["给{x}打视频", "想和{x}面对面聊几句"]
          - switch: 加入黑名单;拉黑
            enable: ["拉黑{x}", "再也不想收到{x}的消息"]
            disable: ["把{x}移出黑名单", "和{x}和好了，解除屏蔽"]
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [进个人中心, 看看自己的账号]
    has:
      - field: 个性签名;签名
        values: [慢慢来，比较快, 休假中，急事请打电话]
        wants: ["签名改成{v}", "我想在名字下面写上{v}"]
      - fact: 零钱;余额
        values: [128.60元, 7.35元]
        wants: [查零钱余额, 看我还剩多少钱]
        questions: [账户里还有多少钱？]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 我想调一下软件选项]
        has:
          - page: 消息通知;新消息提醒
            screen: notifications
            wants: [看通知设置, 调整来信时的提醒方式]
            has:
              - switch: 显示消息详情;通知预览
                enable: [通知里显示详情, 不点开也想知道对方说了啥]
                disable: [关闭消息预览, 别让旁人从锁屏上看到内容]
              - switch: 振动;震动
                enable: [打开振动, 来信时让手机抖一下]
                disable: [关掉振动, 手机嗡嗡的太烦了]
          - page: 隐私;朋友权限
            screen: privacy
            wants: [看隐私选项, 管一下别人能看到我什么]
            has:
              - switch: 加我时需要验证;好友验证
                enable: [开启好友验证, 别人加我得先经我同意]
                disable: [关闭好友验证, 谁来加都直接通过]
              - choice: 动态可见范围;允许查看的范围
                options: {最近三天: [], 最近半年: [], 全部: [以前发的都让朋友看]}
                wants: ["动态设为{v}可见", "只给朋友看{v}的内容"]
          - page: 通用;通用设置
            screen: settings
            wants: [打开通用设置, 看看基础选项]
            has:
              - switch: 听筒模式;使用听筒播放语音
                enable: [用听筒放语音, 语音别外放]
                disable: [关闭听筒模式, 语音用喇叭放出来]
