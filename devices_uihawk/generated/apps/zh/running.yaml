app: 步履;晨风跑步
screen: fitness
has:
  - tab: 运动;跑步
    screen: fitness
    icon: fitness
    wants: [打开运动页, 准备锻炼了]
    has:
      - choice: 模式;运动类型
        options: {户外跑: [今天去公园跑], 跑步机: [我在健身房], 健走: [只想散散步]}
        wants: ["模式切到{v}", "今天练{v}"]
      - field: 目标距离;目标公里
        values: [3.5, 10, 21.1]
        wants: ["目标距离设为{v}公里", "这次要跑够{v}公里"]
      - action: 开始;开跑
        wants: [开始跑步, 热完身了，计时吧]
      - page: 运动设置;跑步设置
        screen: settings
        icon: settings
        at: bar
        wants: [打开运动设置, 出发前调调参数]
        has:
          - switch: 自动暂停;智能暂停
            enable: [开启自动暂停, 等红灯的时间别算]
            disable: [关闭自动暂停, 停下来也继续计时]
          - switch: 屏幕常亮;保持亮屏
            enable: [保持屏幕常亮, 跑的时候别黑屏]
            disable: [关闭屏幕常亮, 该熄屏就熄，省点电]
          - page: 语音播报;语音
            screen: sound
            wants: [设置语音播报, 调调耳机里的提示]
            has:
              - choice: 频率;播报间隔
                options: {每500米: [报得勤一点], 每公里: [], 每5公里: [少念叨几回]}
                wants: ["播报频率设为{v}", "{v}报一次"]
              - choice: 音色;语音包
                options: {温柔女声: [], 活力男声: [], 粤语: [用广东话报]}
                wants: ["音色换成{v}", "我想听{v}"]
              - switch: 节拍器;步频节拍
                enable: [打开节拍器, 给我打拍子带节奏]
                disable: [关掉节拍器, 哒哒声太吵]
          - field: 心率上限;心率预警
            values: [165, 178]
            wants: ["心率上限设为{v}", "心跳过了{v}就警告我"]
  - tab: 记录;历史
    screen: history
    icon: history
    wants: [查看运动记录, 最近练得怎么样]
    has:
      - form: 补录;手动添加
        screen: form
        icon: add
        at: bar
        adds: 记录
        submit: 保存;完成
        has:
          - field: 名称;标题
            values: [操场刷圈, 出差晨跑]
          - field: 公里;距离
            values: [4.2, 7.65]
          - field: 日期;运动日期
            values: [12月27日, 2026-12-19]
        wants: ["补录{名称}，{公里}公里", "{日期}的{名称}忘带手机，跑了{公里}公里"]
      - list: 记录
        columns: [名称, 公里, 日期]
        rows: [[江边夜跑, 5.26, 12月30日], [环湖拉练, 15.08, 12月26日], [间歇训练, 6.40, 12月23日], [雨后慢跑, 3.12, 12月20日], [城墙半马, 21.10, 12月6日]]
        wants: ["查看{x}", "{x}那次成绩如何"]
        edit: {名称: ["把{x}改名为{v}", "{x}那次叫{v}更合适"]}
        screen: fitness
        has:
          - fact: 配速;平均配速
            values: [5分42秒, 6分18秒]
            wants: ["查{x}的配速", "{x}跑得多快"]
            questions: ["{x}的配速是多少？"]
          - action: 分享;晒成绩
            icon: share
            at: bar
            wants: ["分享{x}", "让朋友看看我的{x}"]
          - action: 删除;删除记录
            wants: ["删除{x}", "{x}定位飘了，不要了"]
            asks: 删除后不计入总里程
            confirm: 删除;确定
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [打开我的主页, 看看个人信息]
    has:
      - field: 体重;当前体重
        values: [54.6, 71.2]
        wants: ["体重改为{v}", "今早称了{v}公斤"]
      - page: 跑鞋;我的装备
        screen: records
        wants: [管理跑鞋, 哪双该换了]
        has:
          - list: 跑鞋
            columns: [名称, 里程]
            rows: [[白色竞速, 212公里], [灰色缓震, 786公里], [越野大底, 134公里], [蓝色训练, 455公里], [雨天备用, 68公里]]
            each:
              - action: 退役;停用
                wants: ["让{x}退役", "{x}磨平了，不穿了"]
              - switch: 默认;常穿
                enable: ["{x}设为默认", "我现在都穿{x}"]
                disable: ["{x}取消默认", "别再往{x}上记里程"]
      - page: 隐私;隐私设置
        screen: privacy
        wants: [打开隐私设置, 管管别人能看到啥]
        has:
          - switch: 隐藏起终点;模糊轨迹
            enable: [隐藏起终点, 别让人看出我家在哪]
            disable: [显示起终点, 路线完整画出来]
          - switch: 参与排行;排行榜
            enable: [参与排行, 我要跟跑友比一比]
            disable: [退出排行, 不想跟人比]
          - choice: 可见范围;谁可以看
            options: {所有人: [], 仅好友: [不给陌生人看], 仅自己: [成绩谁也不给看]}
            wants: ["可见范围设为{v}", "我的成绩{v}能看"]
      - fact: 总里程;累计跑量
        values: [862.4公里, 1530.7公里]
        wants: [查总里程, 看看我一共跑了多远]
        questions: [累计跑了多少公里？]
