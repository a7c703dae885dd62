# What the training apps are filled with, in each language. An app takes the lists that it has a place for.
en:
  project: Harbour Library
  people:
    - {login: mkeller, first: Marta, last: Keller}
    - {login: tunde, first: Tunde, last: Okafor}
    - {login: ingrid, first: Ingrid, last: Solberg}
    - {login: rafael, first: Rafael, last: Duarte}
    - {login: yuki, first: Yuki, last: Tanaka}
    - {login: cwalsh, first: Colin, last: Walsh}
  groups: [Volunteers, Front desk, Archivists, Event hosts, Trustees]
  components: [Catalogue, Checkout kiosk, Newsletter, Room booking, Payments, Mobile app]
  milestones: [Spring cleanup, Public beta, Summer reading, Accessibility audit, New branch opening]
  versions: ["0.9", "1.4", "2.0.3", "2.1", "3.0 preview"]
  collections: [Posters, Board minutes, Local history, Press kit, Staff portraits]
  documents: [Annual report, Membership form, Floor plan, Fire safety rules, Donation receipt, Winter timetable]
  tickets:
    Search ignores accents: Looking for Bronte finds nothing by Brontë.
    Receipt printer jams: It stops after about ten loans.
    Unsubscribe link is broken: The link in last month's letter leads to an empty page.
    Double booking on Fridays: Two groups were given the same study room.
    Refund late fees twice: A member was paid back on two days in a row.
    Add a dark theme: Several readers use the app at night.
    Import old card index: About four thousand cards are still on paper.
  pages:
    Opening hours: We are open from nine to six on weekdays.
    Become a member: Bring proof of your address to the desk.
    Story time: Every Saturday morning, for children under seven.
    Study rooms: Three quiet rooms can be booked for two hours.
    Donate books: We take clean books in any language.
    Getting here: The number 14 bus stops at the door.
  redirects:
    /hours: /opening-hours
    /join: /become-a-member
    /kids: /story-time
    /old-catalogue: /search
    /directions: /getting-here
zh:
  project: 青禾农场
  people:
    - {login: wangfang, first: 芳, last: 王}
    - {login: chenjie, first: 杰, last: 陈}
    - {login: liuyang, first: 洋, last: 刘}
    - {login: zhaomin, first: 敏, last: 赵}
    - {login: sunhao, first: 浩然, last: 孙}
    - {login: zhouting, first: 婷婷, last: 周}
  groups: [客服组, 仓库管理员, 市场部, 实习生, 财务室]
  components: [订单系统, 会员中心, 冷链配送, 微信小程序, 库存盘点, 售后服务]
  milestones: [春耕上线, 内部试用, 中秋促销, 性能优化, 年终结算]
  versions: ["0.8", "1.2", "1.5.1", "2.3", "3.0 测试版"]
  collections: [活动海报, 产品照片, 会议纪要, 媒体报道, 合同扫描件]
  documents: [年度总结, 供货协议, 园区地图, 安全须知, 报销单模板, 秋季价目表]
  tickets:
    优惠券无法叠加: 满减券和新人券同时使用时提示出错。
    验证码收不到: 部分用户等了五分钟仍未收到短信。
    配送时间显示错误: 下午的订单被显示成次日凌晨。
    首页加载太慢: 轮播图过大，打开要六秒以上。
    库存出现负数: 两人同时下单时草莓库存变成负一。
    增加电子发票: 企业客户希望在线申请发票。
    导出报表乱码: 用表格软件打开后中文无法显示。
  pages:
    关于我们: 农场位于城郊，占地三百亩。
    采摘指南: 每周六上午开放，请提前预约。
    配送范围: 市区当天送达，郊区次日送达。
    会员权益: 会员购物享九五折。
    时令蔬菜: 本月供应菠菜、萝卜和芥蓝。
    招聘信息: 现招聘两名温室技术员。
  redirects:
    /guanyu: /about
    /caizhai: /picking
    /vip: /members
    /old-shop: /shop
    /zhaopin: /jobs
