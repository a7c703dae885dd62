app: 号码簿;人脉本
screen: contacts
has:
  - tab: 联系人;通讯录
    screen: contacts
    icon: contacts
    wants: [打开联系人, 看我存了谁的号码]
    has:
      - form: 新建联系人;添加联系人
        icon: add
        at: floating
        adds: 联系人
        submit: 保存;完成
        has:
          - field: 姓名;名字
            values: [郭海峰, 修锁张师傅, 唐雨]
          - field: 电话;手机
            values: [13671508294, 0571-86230417, 15902863351]
          - field: 公司;单位
            values: [明川物流, 市第三医院]
        wants: ["存一下{姓名}的号码{电话}", "新建联系人{姓名}，单位{公司}，电话{电话}"]
      - list: 联系人
        columns: [姓名, 电话, 公司]
        rows: [[白露, 13524608871, 禾木设计], [曹建国, 13906517732, 东升建材], [邓佳, 18710249965, 实验小学], [冯涛, 15828340016, 远航旅行社], [何秀兰, 13307316648, 社区服务站]]
        wants: ["看{x}的名片", "{x}的号码是多少"]
        search: ["搜索联系人{v}", "我存过{v}吗"]
        edit: {电话: ["{x}换号了，改成{v}", "把{x}的电话更新为{v}"], 公司: ["{x}跳槽去了{v}", "{x}的单位填{v}"]}
        screen: details
        has:
          - action: 呼叫;拨打
            icon: phone
            wants: ["呼叫{x}", "我要跟{x}通个话"]
          - switch: 收藏;特别关注
            enable: ["收藏{x}", "{x}我常联系，放显眼点"]
            disable: ["取消收藏{x}", "{x}不用放在常用里了"]
          - menu: overflow
            has:
              - action: 分享名片;发送联系人
                wants: ["分享{x}的名片", "把{x}推给别人"]
              - choice: 来电铃声;专属铃声
                options: {默认: [], 清泉: [], 风铃: []}
                wants: ["{x}的铃声设为{v}", "{x}打来时放{v}"]
              - action: 删除联系人;删除
                asks: 确定删除此联系人？
                confirm: 删除
                wants: ["删掉{x}", "{x}的号不用留了"]
  - tab: 通话;最近通话
    screen: calls
    icon: phone
    wants: [看通话记录, 刚才谁打来过]
    has:
      - action: 清空记录;全部删除
        icon: sweep
        at: bar
        asks: 清空所有通话记录？
        confirm: 清空
        wants: [清空通话记录, 别留下我跟谁打过电话的痕迹]
      - list: 通话记录
        columns: [对方, 类型, 时间]
        rows: [[快递员, 未接, "11:20"], [邓佳, 呼出, "09:47"], [17051283396, 已拒接, 昨天], [冯涛, 呼入, 周三], [牙科诊所, 呼出, 5月6日]]
        wants: ["看和{x}的通话详情", "跟{x}是几点通的话"]
        each:
          - action: 回拨;拨回
            icon: phone
            wants: ["回拨{x}", "给{x}打回去"]
  - tab: 我的;个人
    screen: profile
    icon: profile
    wants: [进入我的页面, 看我自己的名片]
    has:
      - page: 整理联系人;通讯录整理
        screen: contacts
        icon: tools
        wants: [整理通讯录, 号码存得太乱了]
        has:
          - action: 合并重复联系人;一键合并
            says: 已合并
            wants: [合并重复的联系人, 同一个人存了好几遍，只留一份]
          - action: 从SIM卡导入;导入SIM卡
            wants: [导入SIM卡联系人, 把卡里的号码搬到手机上]
          - action: 导出到文件;导出
            wants: [导出通讯录, 把所有号码存成一个文件]
      - page: 云备份;备份与恢复
        screen: storage
        icon: cloud
        wants: [看备份情况, 我的号码在网上有存底吗]
        has:
          - switch: 自动同步;自动备份
            enable: [开启自动同步, 换手机时不想丢号码]
            disable: [停止自动同步, 号码只留在本机]
          - fact: 上次备份;最近同步
            values: [2025年3月18日, 今天08:30]
            wants: [查上次备份时间, 看多久没存过底了]
            questions: [最近一次备份是什么时候？]
      - page: 设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整通讯录的选项]
        has:
          - choice: 排序方式;排列顺序
            options: {姓氏拼音: [从A到Z排], 添加时间: [新存的人排前面], 联系频率: []}
            wants: ["按{v}排序", "名单照{v}来排"]
          - switch: 显示头像;联系人头像
            enable: [显示联系人头像, 名字旁边带上照片]
            disable: [隐藏头像, 列表里只要名字]
          - page: 骚扰拦截;来电拦截
            screen: privacy
            wants: [看拦截设置, 推销电话太多，想管管]
            has:
              - switch: 拦截陌生号码;拒接陌生来电
                enable: [拦截陌生号码, 没存过的人别让打进来]
                disable: [不再拦截陌生号码, 我在等快递，谁打都要接得到]
              - form: 添加黑名单;屏蔽号码
                submit: 添加;确定
                has:
                  - field: 号码;电话号码
                    values: [17102935584, 021-60318827]
                wants: ["拉黑{号码}", "别让{号码}再打进来"]
          - field: 拒接短信;快捷回复
            values: [正在开会，稍后回电, 在开车，到了联系你]
            wants: ["拒接短信改为{v}", "挂断时告诉对方{v}"]
