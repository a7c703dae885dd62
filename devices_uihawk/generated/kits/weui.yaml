# WeUI's stylesheet.
head: >-
  <link rel="stylesheet" href="/npm/weui/dist/style/weui.min.css">
  <style>.we { background: var(--weui-BG-0); color: var(--weui-FG-0); font: 16px / 1.4 var(--font); --gutter: 16px; --accent: var(--weui-BRAND); --on-accent: #fff; --caret: var(--weui-BRAND);
  --bar: var(--weui-BG-0); --on-bar: var(--weui-FG-0); --surface: var(--weui-BG-2); } .we .weui-cell { gap: 10px; } .we .weui-btn { margin: 0 !important; }</style>
widgets:
  theme: we
  section: '{% if label %}<div class="weui-cells__title" data-role="title" {{ own }}>{{ label }}</div>{% endif %}<div class="weui-cells">{{ d.inside(w) }}</div>'
  row: <div class="weui-cell" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "lead") }}{{ d.draw(w, "labels") }}{{ d.draw(w, "chevron") }}</div>
  item: <div class="weui-cell" style="padding-block:8px" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "avatar") }}{{ d.draw(w, "labels") }}{{ d.inside(w) }}</div>
  fact: <div class="weui-cell" {{ own }}><div class="weui-cell__bd">{{ label }}</div><div class="weui-cell__ft">{{ w.detail }}</div></div>
  link: "<a class=\"weui-link\" data-role=\"link\" {{ tap }} {{ own }}>{{ label }}</a> "
  button: <a class="weui-btn weui-btn_{{ d.one('type%d' % w.id, 'primary', 'primary', 'default', 'warn') }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</a>
  chip: <a class="weui-btn weui-btn_mini weui-btn_{{ d.one('chips', 'primary', 'default') }}" style="flex:none" data-role="button" {{ tap }} {{ own }}>{{ label }}</a>
  switch: <div class="weui-cell weui-cell_switch" data-role="row" {{ own }}>{{ d.draw(w, "labels") }}<input class="weui-switch" type="checkbox" data-role="switch" {{ tap }} {{ state }} {{ "checked" if on }}></div>
  checkbox: >-
    <div class="weui-cells_checkbox"><div class="weui-cell" data-role="row" {{ tap }} {{ own }}><input class="weui-check" type="checkbox" {{ "checked" if on }}>
    <i class="weui-icon-checked" data-role="checkbox" {{ state }}></i>{{ d.draw(w, "labels") }}</div></div>
  field: >-
    <div class="weui-cell" {{ own }}><div class="weui-label">{{ label }}</div><div class="weui-cell__bd">
    <input class="weui-input" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail or label }}"></div></div>
  select: <div class="weui-cell" data-role="row" {{ tap }} {{ own }}><div class="weui-cell__bd">{{ label }}</div><div class="weui-cell__ft">{{ value or w.detail }}</div>{{ d.draw(w, "chevron") }}</div>
  dialog: >-
    <div class="u-backdrop" data-backdrop {{ tap }}><div class="weui-dialog we" style="position:relative;inset:0;transform:none;width:min(84%,320px);background:var(--surface);display:block" data-solid data-scroller="{{ w.id }}">
    <div style="position:absolute;right:0">{{ d.inside(w, "right") }}</div><div class="weui-dialog__hd"><div class="weui-dialog__title" data-role="title">{{ label }}</div></div>
    <div class="weui-dialog__bd">{{ w.detail }}</div><div style="text-align:left">{{ d.inside(w) }}</div><div class="weui-dialog__ft">{{ d.inside(w, "answers") }}</div></div></div>
  answer: <a class="weui-dialog__btn weui-dialog__btn_{{ 'primary' if w.detail == 'accept' else 'default' }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</a>
