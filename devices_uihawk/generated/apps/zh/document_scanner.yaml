app: 纸飞扫描;随手扫描仪
screen: files
has:
  - menu: overflow
    has:
      - action: 从相册导入;导入图片
        icon: image
        wants: [从相册导入图片, 把拍好的照片变成扫描件]
      - choice: 排序;排序方式
        options: {扫描时间: [刚扫的排最前], 文件名: [文档按名字排], 页数: []}
        wants: ["按{v}排序", "文档顺序照{v}来"]
      - page: 设置;更多设置
        screen: settings
        icon: settings
        wants: [打开设置, 调整扫描软件的选项]
        has:
          - page: 拍摄设置;扫描设置
            screen: camera
            wants: [进入拍摄设置, 调整扫描时相机怎么工作]
            has:
              - switch: 自动切边;智能裁剪
                enable: [开启自动切边, 拍完把纸外面的桌面裁掉]
                disable: [关闭自动切边, 边框我自己来裁]
              - switch: 自动拍摄;对准即拍
                enable: [打开自动拍摄, 对准纸就拍，不用按快门]
                disable: [关掉自动拍摄, 等我按快门再拍]
              - choice: 默认滤镜;图像增强
                options: {原图: [扫出来不做任何处理], 黑白: [扫描件不要颜色], 去阴影: [把纸上的手影去掉]}
                wants: ["默认滤镜设为{v}", "以后扫描都用{v}效果"]
          - page: PDF设置;导出设置
            screen: settings
            wants: [打开PDF设置, 调整导出文件的样式]
            has:
              - choice: 纸张大小;页面尺寸
                options: {A4: [], A3: [], B5: []}
                wants: ["纸张大小选{v}", "导出的页面做成{v}的"]
              - switch: 添加页码;显示页码
                enable: [给PDF添加页码, 导出时标上第几页]
                disable: [不添加页码, 导出时别标第几页]
          - fact: 云空间;已用空间
            values: [1.3GB, 486MB]
            wants: [查云空间用量, 看扫描件占了多少地方]
            questions: [云空间用了多少？]
  - list: 文档
    columns: [文件名, 文件夹, 标签]
    rows: [[租房合同, 生活, 重要], [三月差旅票据, 报销, 待提交], [毕业证书, 证件, 原件], [数学错题, 学习, 待打印], [体检报告, 生活, 已归档], [供货协议, 工作, 待签字]]
    wants: ["打开文档{x}", "看看{x}扫得清不清楚"]
    search: ["搜索文档{v}", "我扫过{v}吗"]
    edit: {文件名: ["把{x}重命名为{v}", "{x}的名字换成{v}"], 文件夹: ["把{x}移动到{v}", "{x}该放在{v}文件夹"], 标签: ["{x}的标签改为{v}", "给{x}标上{v}"]}
    screen: files
    has:
      - action: 提取文字;文字识别
        icon: text
        wants: ["提取{x}的文字", "把{x}里的字变成能复制的"]
      - form: 加水印;防盗水印
        submit: 应用;完成
        has:
          - field: 水印文字;水印内容
            values: [仅供入职使用, 复印无效]
        wants: ["给{x}加水印{水印文字}", "在{x}每页印上{水印文字}"]
      - switch: 离线可用;保留在本机
        enable: ["把{x}设为离线可用", "没网也要能看{x}"]
        disable: ["取消{x}的离线可用", "{x}只存云端就行"]
      - menu: overflow
        has:
          - action: 导出PDF;转为PDF
            wants: ["把{x}导出为PDF", "我要一份{x}的PDF"]
          - action: 打印;无线打印
            wants: ["打印{x}", "{x}要一份纸质的"]
          - action: 删除;删除文档
            wants: ["删除文档{x}", "{x}扫坏了，不要了"]
            asks: 文档的所有页面都会删除
            confirm: 删除;确定
  - form: 新建扫描;拍文档
    screen: camera
    icon: camera
    at: floating
    adds: 文档
    submit: 开始扫描;保存
    has:
      - field: 文件名;文档名称
        values: [购车发票, 培训讲义, 保修凭证]
      - choice: 文件夹;保存到
        options: {生活: [], 工作: [], 报销: [], 学习: []}
      - choice: 模式;扫描模式
        options: {单页: [], 多页连拍: [], 书籍: []}
    wants: ["新建扫描{文件名}", "扫一份{文件名}放进{文件夹}", "用{模式}模式扫描，命名为{文件名}"]
  - page: 工具;全部工具
    screen: menu
    icon: tools
    at: bar
    wants: [打开全部工具, 看看除了扫描还能做什么]
    has:
      - form: 证件扫描;扫证件
        submit: 立即制作;开始
        has:
          - choice: 证件类型;证件
            options: {身份证: [], 户口本: [], 驾驶证: []}
        wants: ["扫描我的{证件类型}", "做一份{证件类型}的复印件"]
      - action: 表格识别;图片转表格
        wants: [使用表格识别, 把纸上的表变成电子表格]
      - action: 试卷去手写;擦除笔迹
        wants: [给试卷去手写, 把卷子上写过的答案抹掉]
      - action: 拍照翻译;扫描翻译
        wants: [使用拍照翻译, 把这页外文拍下来译成中文]
