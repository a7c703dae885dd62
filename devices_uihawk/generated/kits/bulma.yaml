# Bulma's stylesheet, which has no dark theme.
head: >-
  <link rel="stylesheet" href="/npm/bulma/css/bulma.min.css">
  <style>.bulma { background: #fff; color: #4a4a4a; font-size: var(--size); --gutter: 14px; } .bulma, .bulma :is(input, button, select) { font-family: var(--font); }</style>
widgets:
  theme: bulma
  heading: <div class="title is-4 m-3" data-role="title">{{ label }}</div>
  section: <div class="panel m-3 pb-1">{% if label %}<div class="panel-heading" data-role="title" {{ own }}>{{ label }}</div>{% endif %}{{ d.inside(w) }}</div>
  link: "<a data-role=\"link\" {{ tap }} {{ own }}>{{ label }}</a> "
  row: <div class="panel-block u-line" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "lead") }}{{ d.draw(w, "labels") }}</div>
  button: &button >-
    <button class="button {{ d.one('type%d' % w.id, '', 'is-primary', 'is-link', 'is-info is-light', 'is-danger', 'is-dark', 'is-light', 'is-link is-outlined') }} {{ 'is-rounded' if d.chance(0.3, 'round') }}"
    data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
  answer: *button
  chip: <button class="button is-small {{ d.one('chips', '', 'is-link', 'is-danger is-light') }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
  checkbox: &tick <div class="px-3 py-1 u-line" data-role="row" {{ tap }} {{ own }}><input type="{{ w.kind }}" data-role="{{ w.kind }}" {{ state }} {{ "checked" if on }}>{{ d.draw(w, "labels") }}</div>
  radio: *tick
  box: >-
    {% if w.kind == "select" %}<div class="select"><select data-role="select" {{ tap }}><option>{{ value or w.detail }}</option></select></div>
    {% else %}<input class="input {{ 'is-focused' if focused }} {{ 'is-rounded' if d.chance(0.3, 'round') }}" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail }}">{% endif %}
  field: &labelled <div class="m-3" {{ own }}><div class="label">{{ label }}</div>{{ d.draw(w, "box") }}</div>
  select: *labelled
  tabs: <div class="tabs m-2 {{ d.one('navs', '', 'is-boxed', 'is-toggle', 'is-toggle is-toggle-rounded') }}"><ul style="flex-wrap:wrap;flex-shrink:1">{{ d.inside(w) }}</ul></div>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: <li class="{{ 'is-active' if on }}"><a data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ label }}</a></li>
