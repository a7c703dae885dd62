# HTML as the browser draws it, with at most a few lines of style.
head: >-
  <style>.bare { background: Canvas; color: CanvasText; font-size: var(--size); } .bare.sans { font-family: var(--font); }
  .bare :is(button, input, select, textarea) { font-size: .95em; max-width: 92%; } .bare [data-scroller] { padding: 0 4px; }
  .bare p, .bare h3 { margin: .4em 0; } .bare [data-focused] { outline: auto 1px -webkit-focus-ring-color; }
  .bare .boxed { display: inline-block; padding: .3em .6em; border: 1px solid #999; border-radius: 3px; background: #8882; }
  .bare .boxed[data-on], .bare summary.boxed[data-on] { background: var(--accent); color: var(--on-accent); }</style>
widgets:
  theme: "bare {{ 'sans' if d.chance(0.7, 'sans') }}"
  bar: <div class="u-line" style="gap:0">{{ d.inside(w, "left") }}<h3 class="u-grow" data-role="title">{{ label }}</h3>{{ d.inside(w, "right") }}</div>
  heading: <h3 data-role="title">{{ label }}</h3>
  text:
    - <p>{{ label }}</p>
    - <p><b>{{ label }}</b></p>
  paragraph: <p>{{ d.inside(w) }}</p>
  link: "<a href=\"#\" data-role=\"link\" {{ tap }} {{ own }}>{{ label }}</a> "
  section:
    - <div style="margin:.4em 0">{% if label %}<b data-role="title" {{ own }}>{{ label }}</b>{% endif %}{{ d.inside(w) }}</div>
    - <fieldset style="min-width:0">{% if label %}<legend data-role="title" {{ own }}>{{ label }}</legend>{% endif %}{{ d.inside(w) }}</fieldset>
  row: &row <div style="display:list-item;margin-left:1.3em" {{ own }}><a href="#" data-role="link" {{ tap }}>{{ label }}</a></div>
  item: >-
    <div class="u-line" style="border-bottom:1px solid #8886;gap:.3em" {{ own }}><div class="u-grow"><a href="#" data-role="link" {{ tap }}>{{ label }}</a></div>{{ d.inside(w) }}</div>
  fact: <div {{ own }}><b>{{ label }}:</b> <span>{{ w.detail }}</span></div>
  buttons: <p>{% for button in w.children %}{{ d.draw(button) }}{{ ("<br>" if d.chance(0.4, "break%d" % button.id) else " ") | safe }}{% endfor %}</p>
  button: &button
    - <button data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
    - <button data-role="button" style="padding:.4em 1.4em;margin:2px" {{ tap }} {{ own }}>{{ label }}</button>
  chip: *button
  answer: *button
  checkbox: &tick >-
    {% set type = "radio" if w.kind == "radio" else "checkbox" %}<div {{ own }}><label data-role="row" {{ tap if d.chance(0.8, "whole") }}><input
    type="{{ type }}" data-role="{{ type }}" {{ tap }} {{ state }} {{ "checked" if on }}>{{ " " if d.chance(0.5, "gap") }}{{ label }}</label></div>
  radio: *tick
  switch: *tick
  box: >-
    {% if w.kind == "select" %}<select data-role="select" {{ tap }}><option>{{ value or w.detail }}</option></select>
    {% elif w.kind == "field" and d.chance(0.15, "area%d" % w.id) %}<textarea data-role="field" {{ tap }} {{ state }}>{{ value }}</textarea>
    {% else %}<input data-role="field" size="{{ 8 + d.pick(12, 'wide') }}" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail if w.kind == 'search' or d.chance(0.4, 'hints') }}">{% endif %}
  field: &labelled
    - <p {{ own }}>{{ label }}<br>{{ d.draw(w, "box") }}</p>
    - '<p {{ own }}>{{ label }}: {{ d.draw(w, "box") }}</p>'
  select: *labelled
  search: <p {{ own }}>{{ d.draw(w, "box") }} {{ d.inside(w) }}</p>
  tabs: <p>{{ d.inside(w) }}</p>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: '<span class="boxed" data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ label }}</span> '
  accordion: >-
    <details {{ "open" if on }}><summary class="{{ 'boxed' if d.chance(0.5, 'boxed') }}" style="display:list-item;margin:2px 0" data-role="row" {{ tap }} {{ own }} {{ state }}>{{ label }}</summary>{{ d.inside(w) }}</details>
