# Vant's stylesheet, over the markup that its components write.
head: >-
  <link rel="stylesheet" href="/npm/vant/lib/index.css">
  <style>.vant { background: var(--van-background); color: var(--van-text-color); font-size: 14px; --size: 14px; --gutter: 16px; }
  .vant.tinted, .vant.tinted * { --van-primary-color: var(--accent); --van-button-primary-background: var(--accent); --van-button-primary-border-color: var(--accent);
  --van-switch-on-background: var(--accent); --van-checkbox-checked-icon-color: var(--accent); --van-radio-checked-icon-color: var(--accent); }
  .vant .van-cell .u-lead { margin-right: 6px; align-self: center; } .vant [data-role=switch] { flex: none; }</style>
classes: ["", "van-theme-dark"]
widgets:
  theme: "vant {{ 'tinted' if d.chance(0.4, 'tinted') }}"
  bar: >-
    <div class="van-nav-bar van-hairline--bottom"><div class="van-nav-bar__content"><div class="van-nav-bar__left" style="padding:0;color:var(--van-primary-color)">{{ d.inside(w, "left") }}</div>
    <div class="van-nav-bar__title van-ellipsis" data-role="title">{{ label }}</div><div class="van-nav-bar__right" style="padding:0">{{ d.inside(w, "right") }}</div></div></div>
  section: >-
    {% if label %}<div class="van-cell-group__title" data-role="title" {{ own }}>{{ label }}</div>{% endif %}
    <div class="van-cell-group {{ 'van-cell-group--inset' if d.chance(0.5, 'inset') }}" style="margin-block:{{ 0 if label else 10 }}px 10px">{{ d.inside(w) }}</div>
  labels: <div class="van-cell__title"><span>{{ label }}</span>{% if w.detail %}<div class="van-cell__label">{{ w.detail }}</div>{% endif %}</div>
  row: <div class="van-cell" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "lead") }}{{ d.draw(w, "labels") }}<i class="van-icon van-icon-arrow van-cell__right-icon" data-role="icon" data-widget="-1"></i></div>
  item: <div class="van-cell van-cell--center" style="gap:8px" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "avatar") }}{{ d.draw(w, "labels") }}{{ d.inside(w) }}</div>
  fact: <div class="van-cell" {{ own }}><div class="van-cell__title">{{ label }}</div><div class="van-cell__value">{{ w.detail }}</div></div>
  button: >-
    <button class="van-button van-button--normal van-button--{{ ['primary', 'primary', 'default', 'danger', 'success', 'primary van-button--plain'][d.pick(6, 'type%d' % w.id)] }} {{ 'van-button--round' if d.chance(0.4, 'round') }}"
    data-role="button" {{ tap }} {{ own }}><div class="van-button__content"><span class="van-button__text">{{ label }}</span></div></button>
  chip: <button class="van-button van-button--small van-button--{{ ['primary', 'default', 'danger van-button--plain'][d.pick(3, 'chips')] }}" style="flex:none" data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
  switch: >-
    <div class="van-cell van-cell--center" data-role="row" {{ own }}>{{ d.draw(w, "labels") }}
    <div class="van-switch {{ 'van-switch--on' if on }}" style="font-size:{{ 20 + d.pick(7, 'big') }}px" data-role="switch" {{ tap }} {{ state }}><div class="van-switch__node"></div></div></div>
  tick: >-
    <div class="van-{{ w.kind }}__icon van-{{ w.kind }}__icon--{{ 'square' if w.kind == 'checkbox' and d.chance(0.5, 'square') else 'round' }} {{ 'van-%s__icon--checked' % w.kind if on }}"
    data-role="{{ w.kind }}" {{ state }}><i class="van-icon van-icon-success"></i></div>
  checkbox: &ticks
    - <div class="van-cell" {{ own }}><div class="van-{{ w.kind }}" data-role="row" {{ tap }}>{{ d.draw(w, "tick") }}<span class="van-{{ w.kind }}__label">{{ label }}</span></div></div>
    - <div class="van-cell van-cell--center" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "labels") }}{{ d.draw(w, "tick") }}</div>
  radio: *ticks
  box: <div class="van-cell__value van-field__value"><div class="van-field__body"><input class="van-field__control" data-role="{{ 'select' if w.kind == 'select' else 'field' }}" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail or label }}"></div></div>
  field: <div class="van-cell van-field" {{ own }}><div class="van-cell__title van-field__label"><label>{{ label }}</label></div>{{ d.draw(w, "box") }}</div>
  select: >-
    <div class="van-cell van-field" data-role="row" {{ tap }} {{ own }}><div class="van-cell__title van-field__label"><label>{{ label }}</label></div>{{ d.draw(w, "box") }}
    <i class="van-icon van-icon-arrow van-cell__right-icon" data-role="icon" data-widget="-1"></i></div>
  search: >-
    <div class="van-search" style="gap:8px" {{ own }}><div class="van-search__content {{ 'van-search__content--round' if d.chance(0.5, 'round') }}"><div class="van-cell van-field van-search__field">
    <div class="van-field__left-icon"><i class="van-icon van-icon-search" data-role="icon"></i></div>{{ d.draw(w, "box") }}</div></div>
    {% for button in w.children %}<div class="van-search__action" data-role="button" data-tap="{{ button.id }}" data-widget="{{ button.id }}">{{ button.label }}</div>{% endfor %}</div>
  tabs: >-
    {% set type = "card" if d.chance(0.3, "cards") else "line" %}<div class="van-tabs van-tabs--{{ type }}"><div class="van-tabs__wrap"><div class="van-tabs__nav van-tabs__nav--{{ type }}">{{ d.inside(w) }}</div></div></div>
    {% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: >-
    <div class="van-tab {{ 'van-tab--card' if d.chance(0.3, 'cards') }} {{ 'van-tab--active' if on }}" data-role="tab" {{ tap }} {{ own }} {{ state }}><span class="van-tab__text">{{ label }}</span>
    {% if on and not d.chance(0.3, "cards") %}<div class="van-tabs__line" style="left:50%;translate:-50%;bottom:0"></div>{% endif %}</div>
  nav: <div class="van-tabbar van-hairline--top-bottom">{{ d.inside(w, kind="nav_item") }}</div>
  nav_item: >-
    <div class="van-tabbar-item {{ 'van-tabbar-item--active' if on }}" data-role="tab" {{ tap }} {{ own }} {{ state }}><div class="van-tabbar-item__icon" style="display:flex" data-role="icon">{{ icon }}</div>
    <div class="van-tabbar-item__text">{{ label }}</div></div>
  accordion: >-
    <div class="van-collapse-item van-collapse-item--border"><div class="van-cell van-collapse-item__title {{ 'van-collapse-item__title--expanded' if on }}" data-role="row" {{ tap }} {{ own }} {{ state }}>
    {{ d.draw(w, "labels") }}<i class="van-icon van-icon-arrow van-cell__right-icon" data-role="icon" data-widget="-1"></i></div>{{ d.inside(w) }}</div>
  dialog: >-
    <div class="u-backdrop" data-backdrop {{ tap }}><div class="van-popup van-popup--center van-dialog vant" style="background:var(--van-background-2)" data-solid data-scroller="{{ w.id }}">
    <div style="position:absolute;right:0">{{ d.inside(w, "right") }}</div><div class="van-dialog__header" data-role="title">{{ label }}</div>
    <div class="van-dialog__message van-dialog__message--has-title">{{ w.detail }}</div>{{ d.inside(w) }}<div class="van-hairline--top van-dialog__footer">{{ d.inside(w, "answers") }}</div></div></div>
  answer: <button class="van-button van-button--default van-button--large van-dialog__{{ 'confirm' if w.detail == 'accept' else 'cancel' }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
  bottom_sheet: >-
    <div class="u-backdrop" data-backdrop {{ tap }}><div class="van-popup van-popup--round van-popup--bottom van-action-sheet" data-solid>
    {% if label %}<div class="van-action-sheet__header" data-role="title">{{ label }}</div>{% endif %}<div class="van-action-sheet__content" data-scroller="{{ w.id }}">{{ d.inside(w) }}{{ d.inside(w, "answers") }}</div></div></div>
  entry: &entry <button class="van-action-sheet__item" data-role="row" {{ tap }} {{ own }}>{{ label }}</button>
  option: *entry
