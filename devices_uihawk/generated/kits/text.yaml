# Every screen as a list of lines, with names in place of icons, as a text-only or accessibility view has it.
head: >-
  <style>.lines { background: Canvas; color: CanvasText; font: var(--size) / 1.3 var(--font); --gutter: 10px; }
  .lines .line { display: flex; align-items: center; gap: .6em; min-height: calc(var(--row) * .75); padding: 0 var(--gutter); border-bottom: 1px solid var(--rule); }
  .lines .line[data-on] { font-weight: 700; background: #8883; } .lines input:not([type]) { flex: 1; min-width: 0; font: inherit; padding: .3em; }</style>
widgets:
  theme: lines
  bar: '{{ d.draw(w, "heading") }}{{ d.inside(w, "left") }}{{ d.inside(w, "right") }}'
  heading: <div class="line" style="font-weight:700" data-role="title">{{ label }}</div>
  text: &text <div class="line">{{ label }}</div>
  span: *text
  banner: " "
  picture: " "
  section: '{% if label %}<div class="line" style="font-weight:var(--heavy)" data-role="title" {{ own }}>{{ label }}</div>{% endif %}{{ d.inside(w) }}'
  paragraph: &inside "{{ d.inside(w) }}"
  buttons: *inside
  toolbar: *inside
  tiles: *inside
  nav: *inside
  button: &button <div class="line" data-role="button" {{ tap }} {{ own }}>{{ label or d.icon_name(w) }}</div>
  icon: *button
  fab: *button
  chip: *button
  answer: *button
  row: &row <div class="line" data-role="row" {{ tap }} {{ own }} {{ state }}>{{ d.draw(w, "labels") }}</div>
  link: *row
  tile: *row
  entry: *row
  item: &holder '{{ d.draw(w, "row") }}{{ d.inside(w) }}'
  accordion: *holder
  checkbox: &tick >-
    {% set type = "radio" if w.kind in ("radio", "option") else "checkbox" %}<div class="line" style="flex-direction:{{ d.one('side', 'row', 'row-reverse') }}" data-role="row" {{ tap }} {{ own }}>
    {{ d.draw(w, "labels") }}<input type="{{ type }}" data-role="{{ type }}" {{ state }} {{ "checked" if on }}></div>
  radio: *tick
  switch: *tick
  option: *tick
  box: <input data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail or label }}">
  field:
    - <div class="line" {{ own }}>{{ d.draw(w, "box") }}</div>
    - <div class="line" {{ own }}><span>{{ label }}</span>{{ d.draw(w, "box") }}</div>
  search: <div class="line" {{ own }}>{{ d.draw(w, "box") }}</div>{{ d.inside(w) }}
  select: <div class="line" data-role="row" {{ tap }} {{ own }}><span class="u-grow">{{ label }}</span><span>{{ value or w.detail }}</span></div>
  tabs: "{{ d.inside(w) }}{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}"
  tab: <div class="line" data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ label }}</div>
