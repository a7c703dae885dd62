app: 屏上风景;拾色主题
screen: photos
has:
  - tab: 主题;装扮
    screen: display
    icon: palette
    wants: [打开主题页, 给手机换个装扮]
    has:
      - choice: 图标形状;图标样式
        options: {圆形: [桌面图标都变成圆的], 圆角方形: [], 水滴: []}
        wants: ["图标形状改为{v}", "我想要{v}的图标"]
      - choice: 字体;系统字体
        options: {清雅楷体: [字换成楷书], 软糖圆体: [换个圆润的字体], 随性手写: [字要像手写的]}
        wants: ["应用字体{v}", "手机上的字用{v}"]
      - action: 恢复默认主题;还原
        wants: [恢复默认主题, 把手机外观变回出厂的样子]
        asks: 当前的图标和字体将被替换
        confirm: 恢复;确定
  - tab: 图集;壁纸集
    screen: photos
    icon: image
    wants: [查看我的图集, 看我整理的壁纸]
    has:
      - form: 新建图集;创建
        icon: add
        at: bar
        adds: 图集
        submit: 创建;完成
        has:
          - field: 名称;图集名称
            values: [雪山与湖, 复古海报, 秋天的树]
          - field: 简介;一句话介绍
            values: [旅行时拍的, 适合深色桌面]
          - choice: 风格;分类
            options: {风景: [], 插画: [], 极简: [], 萌宠: []}
        wants: ["新建图集{名称}", "建个{风格}类的{名称}，简介写{简介}"]
      - list: 图集
        columns: [名称, 风格, 简介]
        rows: [[海边黄昏, 风景, 橘色的天], [水墨江南, 插画, 白墙黛瓦], [纯色渐变, 极简, 不挡图标], [橘猫日常, 萌宠, 每天一只猫], [银河星轨, 风景, 夜空长曝光], [像素小镇, 插画, 怀旧游戏感]]
        wants: ["打开图集{x}", "翻翻{x}里的图"]
        search: ["搜索图集{v}", "找一下{v}那组壁纸"]
        edit: {名称: ["图集{x}改名为{v}", "{x}以后叫{v}"], 风格: ["{x}的风格改成{v}", "把{x}归到{v}类"], 简介: ["{x}的简介改为{v}", "用{v}来介绍{x}"]}
        screen: photos
        has:
          - switch: 参与轮播;加入自动更换
            enable: ["让{x}参与轮播", "自动换壁纸时也用{x}里的图"]
            disable: ["把{x}移出轮播", "自动换壁纸别再换到{x}"]
          - switch: 公开;他人可见
            enable: ["公开图集{x}", "让别人也能看到{x}"]
            disable: ["取消公开{x}", "{x}只给我自己看"]
          - action: 全部下载;保存到相册
            icon: download
            wants: ["下载{x}的全部壁纸", "把{x}整套存到手机"]
          - action: 删除图集;删除
            wants: ["删除图集{x}", "{x}看腻了，整组删掉"]
            asks: 已下载的图片会保留
            confirm: 删除;确定
  - tab: 我的;我
    screen: profile
    icon: profile
    wants: [切到我的, 看个人页面]
    has:
      - fact: 会员到期;会员有效期
        values: [8月19日, 12月3日]
        wants: [查会员到期时间, 看会员还能用到哪天]
        questions: [会员什么时候到期？]
      - page: 设置;应用设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整应用选项]
        has:
          - page: 自动换壁纸;壁纸轮播
            screen: display
            wants: [进入自动换壁纸设置, 看壁纸轮换的规则]
            has:
              - choice: 更换频率;切换间隔
                options: {每次亮屏: [一点亮屏幕就换张图], 每小时: [], 每天: [一天换一张壁纸]}
                wants: ["更换频率设为{v}", "壁纸{v}换一回"]
              - choice: 应用范围;更换位置
                options: {仅桌面: [只轮换主屏的壁纸], 仅锁屏: [只轮换解锁前那张图], 桌面和锁屏: []}
                wants: ["应用范围选{v}", "轮换的位置改成{v}"]
          - switch: 动态壁纸声音;视频壁纸声音
            enable: [打开动态壁纸声音, 让会动的壁纸带声]
            disable: [动态壁纸静音, 桌面的视频别出声]
          - action: 清除缓存;清理缓存
            wants: [清一下缓存, 删掉临时图片腾点空间]
            says: 已释放326MB
      - form: 文字壁纸;制作壁纸
        icon: magic
        submit: 生成;制作
        has:
          - field: 文字;壁纸上的话
            values: [今天也要早睡, 慢慢来比较快]
          - choice: 底色;背景颜色
            options: {雾蓝: [], 奶白: [], 墨绿: []}
        wants: ["制作文字壁纸：{文字}", "做一张{底色}底、写着{文字}的壁纸"]
      - page: 息屏显示;熄屏样式
        screen: display
        wants: [打开息屏显示, 调整黑屏时显示的内容]
        has:
          - field: 息屏签名;个性文字
            values: [平安喜乐, 放下手机]
            wants: ["息屏签名改为{v}", "黑屏时显示一句{v}"]
          - switch: 显示电量;电量图标
            enable: [息屏时显示电量, 不亮屏也能看到剩多少电]
            disable: [息屏时不显示电量, 黑屏上去掉电池图标]
