# Framework7's stylesheet, in its iOS and Material themes. Its script would work out the colours that are set here.
head: >-
  <link rel="stylesheet" href="/npm/framework7/framework7-bundle.min.css">
  <style>:root, :root .f7 { --f7-theme-color: var(--accent); --f7-ios-primary: var(--accent); --f7-md-primary: var(--accent); --f7-md-on-primary: var(--on-accent);
  --f7-md-surface: var(--background); --f7-md-on-surface: var(--ink); --f7-md-on-surface-variant: var(--muted); --f7-md-outline: var(--muted); --f7-md-surface-variant: #8883;
  --f7-md-surface-1: var(--surface); --f7-md-surface-2: var(--surface); --f7-md-surface-3: var(--surface); --f7-md-surface-4: var(--surface); --f7-md-surface-5: var(--surface);
  --f7-md-secondary-container: color-mix(in srgb, var(--accent) 25%, var(--background)); --f7-md-on-secondary-container: var(--ink); --f7-md-outline-variant: #8884;
  --f7-md-primary-container: var(--accent); --f7-list-margin-vertical: 14px; --f7-block-margin-vertical: 14px; --f7-theme-color-rgb: 90, 120, 220; }
  .f7 { background: var(--f7-page-bg-color); color: var(--f7-text-color); --size: 15px; --gutter: 16px; } .f7 .u-buttons .button { width: auto; }</style>
classes: ["ios", "ios dark", "md", "md dark"]
list: <div class="list" style="margin:0"><ul>{}</ul></div>
widgets:
  theme: f7
  bar: >-
    <div class="navbar" style="position:relative"><div class="navbar-bg"></div><div class="navbar-inner"><div class="left">{{ d.inside(w, "left") }}</div>
    <div class="title" data-role="title">{{ label }}</div><div class="right">{{ d.inside(w, "right") }}</div></div></div>
  heading: <div class="block-title block-title-medium" style="margin-block:14px 8px;white-space:normal" data-role="title">{{ label }}</div>
  section: >-
    {% if label %}<div class="block-title" data-role="title" {{ own }}>{{ label }}</div>{% endif %}
    <div class="list list-strong list-dividers-ios {{ 'inset' if d.chance(0.5, 'inset') else 'list-outline-ios' }}"><ul>{{ d.inside(w) }}</ul></div>
  labels: <div class="item-title">{{ label }}{% if w.detail %}<div class="item-footer">{{ w.detail }}</div>{% endif %}</div>
  row: >-
    <li><a class="item-link item-content" data-role="row" {{ tap }} {{ own }}>{% if icon %}<div class="item-media">{{ d.draw(w, "lead") }}</div>{% endif %}
    <div class="item-inner">{{ d.draw(w, "labels") }}{{ d.draw(w, "chevron") }}</div></a></li>
  item: <li class="item-content" data-role="row" {{ tap }} {{ own }}><div class="item-inner" style="gap:8px">{{ d.draw(w, "avatar") }}<div class="u-grow">{{ d.draw(w, "labels") }}</div>{{ d.inside(w) }}</div></li>
  chevron: <i data-role="icon" data-widget="-1" style="position:absolute;right:12px;top:calc(50% - 8px);width:16px;height:16px"></i>
  fact: <li class="item-content" {{ own }}><div class="item-inner"><div class="item-title">{{ label }}</div><div class="item-after">{{ w.detail }}</div></div></li>
  button: <a class="button {{ ['button-fill', 'button-fill button-large', 'button-tonal', 'button-outline', '', 'button-fill button-round'][d.pick(6, 'type%d' % w.id)] }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</a>
  chip: <a class="button button-small {{ ['button-fill', 'button-tonal', 'button-outline'][d.pick(3, 'chips')] }}" style="width:auto;flex:none" data-role="button" {{ tap }} {{ own }}>{{ label }}</a>
  switch: >-
    <li class="item-content" data-role="row" {{ own }}><div class="item-inner">{{ d.draw(w, "labels") }}<div class="item-after">
    <label class="toggle" data-role="switch" {{ tap }} {{ state }}><input type="checkbox" {{ "checked" if on }}><span class="toggle-icon"></span></label></div></div></li>
  checkbox: &tick >-
    <li><label class="item-{{ w.kind }} {{ 'item-radio-icon-start' if w.kind == 'radio' }} item-content" data-role="row" {{ tap }} {{ own }}><input type="{{ w.kind }}" {{ "checked" if on }}>
    <i class="icon icon-{{ w.kind }}" {% if on or w.kind == "checkbox" or d.is_material %}data-role="{{ w.kind }}"{% endif %} {{ state }}></i><div class="item-inner">{{ d.draw(w, "labels") }}</div></label></li>
  radio: *tick
  field: >-
    <li class="item-content item-input {{ 'item-input-outline' if d.chance(0.4, 'outline') }} {{ 'item-input-focused' if focused }}" {{ own }}><div class="item-inner"><div class="item-title item-label">{{ label }}</div>
    <div class="item-input-wrap"><input type="text" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail or label }}"></div></div></li>
  select: <li><a class="item-link item-content" data-role="row" {{ tap }} {{ own }}><div class="item-inner"><div class="item-title">{{ label }}</div><div class="item-after">{{ value or w.detail }}</div>{{ d.draw(w, "chevron") }}</div></a></li>
  search: >-
    <div class="searchbar" style="z-index:1" {{ own }}><div class="searchbar-inner" style="gap:8px"><div class="searchbar-input-wrap">
    <input type="search" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail }}"><i class="searchbar-icon" data-role="icon"></i></div>{{ d.inside(w) }}</div></div>
  tabs: <div class="block"><div class="segmented {{ 'segmented-round' if d.chance(0.5, 'round') }}">{{ d.inside(w) }}</div></div>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: <a class="button button-outline {{ 'button-active' if on }}" data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ label }}</a>
  accordion: >-
    <div class="list list-strong accordion-list" style="margin:1px 0"><ul><li class="accordion-item {{ 'accordion-item-opened' if on }}"><a class="item-link item-content" data-role="row" {{ tap }} {{ own }} {{ state }}>
    <div class="item-inner">{{ d.draw(w, "labels") }}{{ d.draw(w, "chevron") }}</div></a></li></ul></div>{{ d.inside(w) }}
  dialog: >-
    <div class="u-backdrop" data-backdrop {{ tap }}><div class="dialog modal-in f7" style="display:block;position:relative;inset:0;margin:0;transform:none;background:var(--surface)" data-solid data-scroller="{{ w.id }}">
    <div style="position:absolute;right:0;top:0;z-index:9">{{ d.inside(w, "right") }}</div><div class="dialog-inner"><div class="dialog-title" data-role="title">{{ label }}</div><div class="dialog-text">{{ w.detail }}</div></div>
    {{ d.inside(w) }}<div class="dialog-buttons">{{ d.inside(w, "answers") }}</div></div></div>
  answer: <span class="dialog-button button {{ 'button-fill' if w.detail == 'accept' else 'button-tonal' }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</span>
