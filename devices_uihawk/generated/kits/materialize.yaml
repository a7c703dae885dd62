# Materialize's stylesheet, which has the first Material Design and no dark theme.
head: >-
  <link rel="stylesheet" href="/npm/materialize-css/dist/css/materialize.min.css">
  <style>.mz { background: #fafafa; color: #212121; font: 15px / 1.4 Roboto, "Noto Sans CJK SC"; --gutter: 16px; --bar: var(--accent); --on-bar: #fff; }
  .mz .u-bar { box-shadow: 0 2px 4px #0005; } .mz .u-status { background: color-mix(in srgb, var(--accent) 75%, #000); color: #fff; } .mz .u-grow { line-height: 1.4; }
  .mz .input-field input[data-focused] { border-bottom: 1px solid #26a69a; box-shadow: 0 1px #26a69a; } .mz [data-focused] + label { color: #26a69a; }
  .mz .tabs .tab a { color: #fffb; padding: 0 4px; } .mz .tabs .tab a.active { color: #fff; box-shadow: inset 0 -2px #fff; }</style>
widgets:
  theme: mz
  section: '{% if label %}<div class="u-caption" data-role="title" {{ own }}>{{ label }}</div>{% endif %}<div class="{{ "card" if d.chance(0.5, "cards") }}" style="margin:8px;padding:1px 0">{{ d.inside(w) }}</div>'
  button: <a class="{{ d.one('type%d' % w.id, 'btn', 'btn blue', 'btn red', 'btn-large indigo', 'btn grey lighten-2 black-text', 'btn-flat teal-text') }}" data-role="button" {{ tap }} {{ own }}>{{ label | upper }}</a>
  answer: <a class="btn-flat teal-text" data-role="button" {{ tap }} {{ own }}>{{ label | upper }}</a>
  switch: >-
    <div class="u-line u-row" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "labels") }}<div class="switch" data-role="switch" {{ state }}>
    <label><input type="checkbox" {{ "checked" if on }}><span class="lever" style="margin:0 4px"></span></label></div></div>
  checkbox: &tick >-
    <div class="u-line u-row" data-role="row" {{ tap }} {{ own }}><label style="display:flex;width:24px;height:24px" data-role="{{ w.kind }}" {{ state }}>
    <input type="{{ w.kind }}" class="{{ 'with-gap' if w.kind == 'radio' else 'filled-in' }}" {{ "checked" if on }}><span style="{{ 'margin:2px' if w.kind == 'checkbox' }}"></span></label>{{ d.draw(w, "labels") }}</div>
  radio: *tick
  field: >-
    <div class="input-field" style="margin:22px 16px 4px" {{ own }}><input type="text" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail if value or focused else label }}">
    {% if value or focused %}<label class="active">{{ label }}</label>{% endif %}</div>
  tabs: <ul class="tabs tabs-fixed-width" style="background:var(--accent)">{{ d.inside(w) }}</ul>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: <li class="tab" style="text-transform:none"><a class="{{ 'active' if on }}" data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ label }}</a></li>
