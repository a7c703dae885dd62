app: 设置
has:
  - section: 账号与安全
    has:
      - {page: 个人资料, icon: profile}
      - {page: 修改密码, icon: lock}
      - {page: 收货地址, icon: location}
  - section: 通用
    has:
      - {switch: 消息通知, detail: 订单发货时提醒我}
      - {switch: 深色模式}
      - {switch: 自动播放, detail: 仅在无线网络下播放视频}
      - {page: 清除缓存, icon: delete}
      - {page: 关于我们, icon: info}
