# Bootstrap's stylesheet.
head: >-
  <link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap.min.css">
  <style>.bs { background: var(--bs-body-bg); color: var(--bs-body-color); font-family: var(--font); --gutter: 14px; }
  .bs input[data-focused] { border-color: #86b7fe; box-shadow: 0 0 0 .25rem #0d6efd40; }</style>
widgets:
  theme: bs
  section: '{% if label %}<h6 class="mx-3 mt-3" data-role="title" {{ own }}>{{ label }}</h6>{% endif %}<div class="list-group m-2 {{ "list-group-flush" if d.chance(0.4, "flush") }}">{{ d.inside(w) }}</div>'
  link: "<a href=\"#\" data-role=\"link\" {{ tap }} {{ own }}>{{ label }}</a> "
  row: &row <div class="list-group-item p-2 px-3 d-flex u-line" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "lead") }}{{ d.draw(w, "labels") }}</div>
  entry: *row
  item: <div class="list-group-item d-flex u-line" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "avatar") }}{{ d.draw(w, "labels") }}{{ d.inside(w) }}</div>
  button: &button <button class="btn btn-{{ d.one('type%d' % w.id, 'primary', 'primary', 'secondary', 'success', 'danger', 'warning', 'outline-primary', 'outline-secondary') }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
  answer: *button
  chip: <button class="btn btn-sm flex-shrink-0 btn-{{ d.one('chips', 'primary', 'outline-secondary', 'outline-danger') }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</button>
  checkbox: &tick >-
    {% set type = "radio" if w.kind == "option" else w.kind %}<div class="form-check mx-3 my-1 {{ 'form-switch' if type == 'switch' }} {{ 'form-check-reverse text-start' if d.chance(0.25, 'side') }}" data-role="row" {{ tap }} {{ own }}>
    <input class="form-check-input" type="{{ 'radio' if type == 'radio' else 'checkbox' }}" data-role="{{ type }}" {{ state }} {{ "checked" if on }}>{{ d.draw(w, "labels") }}</div>
  radio: *tick
  switch: *tick
  option: *tick
  box: >-
    {% if w.kind == "select" %}<select class="form-select" data-role="select" {{ tap }}><option>{{ value or w.detail }}</option></select>
    {% else %}<input class="form-control" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail }}">{% endif %}
  field: &labelled
    - <div class="mx-3 my-2" {{ own }}><div class="form-label">{{ label }}</div>{{ d.draw(w, "box") }}</div>
    - <div class="mx-3 my-2" {{ own }}><div class="input-group"><span class="input-group-text">{{ label }}</span>{{ d.draw(w, "box") }}</div></div>
  select: *labelled
  tabs: <div class="nav m-2 nav-{{ d.one('navs', 'tabs', 'pills', 'underline') }}">{{ d.inside(w) }}</div>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: <span class="nav-link {{ 'active' if on }}" data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ label }}</span>
