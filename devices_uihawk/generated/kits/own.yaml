# Material-like widgets in a random theme. A list holds variants, of which an app takes one.
# An app also has its own variations.css. Decoration belongs to widget -1, which is none.
# `tap` marks where a widget takes taps, `own` what belongs to it, `data-role` what a part looks like, and `state` its state.
head: ""
widgets:
  frame: >-
    <div class="frame {{ d.draw(w, 'theme') }}" style="{{ d.wallpaper(w) }}">
    {% if d.look.has_system_bars %}{{ d.draw(w, "status") }}{% endif %}
    {% if w.label and d.look.has_bar %}{{ d.draw(w, "bar") }}{% endif %}
    <div data-scroller="{{ w.id }}">{% if d.look.size[1] > 600 and d.chance(0.16, "banner%d" % w.id) %}{{ d.draw(w, "banner") }}{% endif %}{{ d.inside(w) }}
    {% for tabs in w.children if tabs.place == "bottom" %}{% for tab in tabs.children %}{{ d.inside(tab) }}{% endfor %}{% endfor %}
    <div style="height:{{ 150 if d.inside(w, 'floating') else 4 }}px"></div></div>
    {{ d.inside(w, "bottom", "nav") }}{{ d.inside(w, "floating") }}
    {% if d.app.toast %}<div class="u-toast" style="pointer-events:none">{{ d.app.toast }}</div>{% endif %}
    {% if d.look.has_system_bars and not d.app.focus %}{{ d.draw(w, "system") }}{% endif %}
    </div>
  theme: themed
  bar: >-
    <div class="u-line u-bar">{{ d.inside(w, "left") }}<div class="u-grow u-heading" data-role="title"
    style="text-align:{{ 'center' if d.chance(0.3, 'centred') else 'left' }}">{{ label }}</div>{{ d.inside(w, "right") }}</div>
  icon: <span class="u-icon" data-role="icon" {{ tap }} {{ own }}>{{ icon }}{{ d.draw(w, "badge") }}</span>
  fab: <span class="u-icon u-fab" data-role="icon" data-solid {{ tap }} {{ own }}>{{ icon }}</span>
  lead: '{% if icon %}<span class="u-lead {{ "main" if w.kind != "tab" }}" style="--hue:{{ d.pick(360, "hue%d" % w.id) }}" data-role="icon">{{ icon }}</span>{% endif %}'
  labels: <div class="u-grow"><div>{{ label }}</div>{% if w.detail %}<div class="u-muted">{{ w.detail }}</div>{% endif %}</div>
  heading: <div class="u-pad u-heading" data-role="title">{{ label }}</div>
  text:
    - <div class="u-pad">{{ label }}</div>
    - <div class="u-pad u-muted">{{ label }}</div>
    - <div style="padding:.4em var(--gutter);background:color-mix(in srgb, var(--accent) 22%, transparent)">{{ label }}</div>
  paragraph: <p class="u-pad">{{ d.inside(w) }}</p>
  span: "{{ label }} "
  link: "<span class=\"u-link\" data-role=\"link\" style=\"text-decoration:{{ 'underline' if d.chance(0.5, 'lined') }}\" {{ tap }} {{ own }}>{{ label }}</span> "
  picture: <div class="u-pad u-picture" data-role="picture" style="height:{{ 80 + d.pick(110, 'tall') }}px;{{ d.picture(w.id) }}"></div>
  avatar: '{% if d.chance(0.6, "avatars") %}<div class="u-picture u-avatar" data-role="picture" style="{{ d.picture(w.id) }}"></div>{% endif %}'
  section:
    - '{% if label %}<div class="u-caption" data-role="title" {{ own }}>{{ label }}</div>{% endif %}{{ d.inside(w) }}'
    - '{% if label %}<div class="u-pad u-muted" data-role="title" {{ own }}>{{ label }}</div>{% endif %}<div class="u-card">{{ d.inside(w) }}</div>'
  results: '{% if d.has_searched(w) %}{{ d.draw(w, "section") }}{% endif %}'
  row: >-
    <div class="u-line u-row" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "lead") }}{{ d.draw(w, "labels") }}
    {% if d.chance(0.5, "arrows") %}{{ d.draw(w, "chevron") }}{% endif %}</div>
  item: <div class="u-line u-row item" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "avatar") }}{{ d.draw(w, "labels") }}{{ d.inside(w) }}</div>
  fact:
    - <div class="u-line u-row" {{ own }}><div class="u-grow">{{ label }}</div><div class="u-hint">{{ w.detail }}</div></div>
    - <div class="u-pad" {{ own }}><div class="u-muted">{{ label }}</div><div>{{ w.detail }}</div></div>
  buttons: <div class="u-pad u-buttons" style="flex-direction:{{ 'column' if d.chance(0.4, 'stack%d' % w.id) else 'row' }}">{{ d.inside(w) }}</div>
  button: <div class="u-button v{{ [0, 0, 0, 1, 2, 3][d.pick(6, 'button%d' % w.id)] }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</div>
  chip: <div class="u-button small v{{ d.pick(4, 'chips') }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</div>
  switch: >-
    <div class="u-line u-row" data-role="row" {{ own }} {{ tap if d.chance(0.5, "whole") }} style="flex-direction:{{ 'row-reverse' if d.chance(0.1, 'switch side') else 'row' }}">{{ d.draw(w, "lead") }}{{ d.draw(w, "labels") }}
    <div class="u-switch v{{ d.one('switches', 0, 0, 0, 1, 1, 1, 2, 2, 3, 4) }}" data-role="switch" {{ tap }} {{ state }}></div></div>
  checkbox: &tick >-
    <div class="u-line u-row" data-role="row" {{ tap }} {{ own }} style="flex-direction:{{ 'row-reverse' if d.chance(0.4, w.kind + 'side') else 'row' }}">
    <div class="u-target" data-role="{{ 'checkbox' if w.kind == 'checkbox' else 'radio' }}" {{ state }}><div class="u-tick {{ 'round' if w.kind != 'checkbox' }}" {{ state }}></div></div>{{ d.draw(w, "labels") }}</div>
  radio: *tick
  box: >-
    {% set look = d.one("searches", 0, 2, 4, 4, 4, 7) if w.kind == "search" else d.one("fields", 0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 6, 7, 8, 8, 8) %}
    {% set holds_label = w.kind == "field" and d.pick(5, "field") > 1 %}{% set floats = holds_label and (value or focused) and d.chance(0.6, "floats") %}
    {% set hint = label if holds_label and not floats else w.detail or (label if look in (6, 8) else "") %}
    <div class="u-line u-field u-grow v{{ look }}" data-role="{{ 'select' if w.kind == 'select' else 'field' }}" {{ tap }} {{ state }}>
    {% if icon %}<span class="u-lead" data-role="icon">{{ icon }}</span>
    {% elif holds_label and d.chance(0.35, "field icons") %}{{ d.sign(d.one("sign%d" % w.id, "account", "email-outline", "lock-outline", "phone", "map-marker-outline", "pencil")) }}{% endif %}
    <span class="u-grow">{% if floats %}<span class="u-float" data-role="text">{{ label }}</span>{% endif %}<span>{{ value }}</span>{% if focused %}<i class="u-caret"></i>{% endif %}<span class="u-hint">{{ hint if not value }}</span></span>
    {% if w.kind == "select" %}<i class="{{ d.one('drop', 'u-arrow down', 'u-drop') }}"></i>
    {% elif value and d.chance(0.4, "clears") %}{{ d.sign("eye-off" if "•" in value else d.one("clear", "close", "close-circle")) }}
    {% elif w.kind == "search" and d.chance(0.35, "voice") %}{{ d.sign(d.one("search sign", "microphone", "camera-outline", "line-scan")) }}{% endif %}</div>
  field:
    - &labelled <div class="u-pad" {{ own }}><div style="margin-bottom:.3em;font-size:.9em">{{ label }}</div>{{ d.draw(w, "box") }}</div>
    - <div class="u-pad u-line" {{ own }}><div style="width:30%">{{ label }}</div>{{ d.draw(w, "box") }}</div>
    - &bare <div class="u-pad" style="margin-block:.9em" {{ own }}>{{ d.draw(w, "box") }}</div>
    - *bare
    - *bare
  select:
    - *labelled
    - <div class="u-line u-row" data-role="row" {{ tap }} {{ own }}><div class="u-grow"><div>{{ label }}</div><div class="u-muted">{{ value or w.detail }}</div></div></div>
  search: <div class="u-pad u-line" {{ own }}>{{ d.draw(w, "box") }}{{ d.inside(w) }}</div>
  toolbar: <div class="u-pad u-line u-toolbar" style="justify-content:space-around;gap:0;flex-wrap:wrap;color:var(--icon)">{{ d.inside(w) }}</div>
  tiles: <div class="u-tiles">{{ d.inside(w) }}</div>
  tile: >-
    <div class="u-tile" data-role="row" {{ tap }} {{ own }}><span class="u-icon" data-role="icon" style="--hue:{{ d.pick(360, 'hue%d' % w.id) }}">{{ icon }}{{ d.draw(w, "badge") }}</span><span>{{ label }}</span></div>
  tabs: <div class="u-tabs top">{{ d.inside(w) }}</div>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: <div class="u-tab" data-role="tab" {{ tap }} {{ own }} {{ state }}><span>{{ label }}</span></div>
  nav: <div class="u-tabs">{{ d.inside(w, kind="nav_item") }}</div>
  nav_item: <div class="u-tab low" data-role="tab" {{ tap }} {{ own }} {{ state }}>{{ d.draw(w, "lead") }}<span>{{ label }}</span></div>
  accordions: "{{ d.inside(w) }}"
  accordion: >-
    <div class="u-line u-row" data-role="row" {{ tap }} {{ own }} {{ state }} style="font-weight:var(--heavy)"><div class="u-grow">{{ label }}</div>
    {{ d.draw(w, "chevron") }}</div><div style="padding-left:.6em">{{ d.inside(w) }}</div>
  dialog: >-
    <div class="u-backdrop" data-backdrop {{ tap }}><div class="u-panel u-dialog {{ d.draw(w, 'theme') }}" data-solid data-scroller="{{ w.id }}"><div class="u-line">
    <div class="u-pad u-grow u-heading" data-role="title">{{ label }}</div>{{ d.inside(w, "right") }}</div><div class="u-pad">{{ w.detail }}</div>{{ d.inside(w) }}
    <div class="u-pad u-buttons" style="justify-content:end">{{ d.inside(w, "answers") }}</div></div></div>
  answer: <div class="u-button v{{ 2 if d.chance(0.6, 'flat') else 0 if w.detail == 'accept' else 1 }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</div>
  sheet: '{{ d.draw(w, "bottom_sheet" if d.sheet_place(w) == "low" else "panel") }}'
  entry: &entry <div class="u-line u-row" data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "lead") }}{{ label }}</div>
  option: [*entry, *tick]
  status: >-
    {% set time = "%d:%d" % (d.pick(23, "hour") + 1, d.pick(50, "minute") + 10) %}{% set is_late = d.chance(0.4, "clock last") %}
    <div class="u-line u-status">{% if not is_late %}<span>{{ time }}</span>{% endif %}
    {% for at in range(d.pick(4, "notices")) %}{{ d.sign(d.one("notice%d" % at, "email", "android", "download", "image", "message-text", "alert", "shield", "cloud", "play")) }}{% endfor %}<span class="u-grow"></span>
    {% if d.chance(0.4, "modes") %}{{ d.sign(d.one("mode sign", "alarm", "bluetooth", "vibrate", "map-marker", "minus-circle", "key")) }}{% endif %}
    {{ d.sign(d.one("wifi", "wifi", "wifi-strength-4", "wifi-strength-3")) }}{{ d.sign(d.one("signal", "signal", "network-strength-4", "network-strength-2", "signal-cellular-3")) }}
    {% if d.chance(0.4, "percent") %}<span>{{ d.pick(90, "charge") + 10 }}%</span>{% endif %}{{ d.sign(d.one("battery", "battery", "battery-50", "battery-charging", "battery-80")) }}
    {% if is_late %}<span>{{ time }}</span>{% endif %}</div>
  system:
    - " "
    - <div style="height:4px;width:34%;margin:10px auto 8px;border-radius:2px;background:currentColor"></div>
    - <div class="u-system"><span style="rotate:-90deg">{{ d.sign("triangle-outline") }}</span>{{ d.sign("circle-outline") }}{{ d.sign("square-outline") }}</div>
    - <div class="u-system"><span style="rotate:-90deg">{{ d.sign("triangle") }}</span>{{ d.sign("circle") }}{{ d.sign("square") }}</div>
    - <div class="u-system">{{ d.sign("menu") }}{{ d.sign("square-rounded-outline") }}{{ d.sign("chevron-left") }}</div>
  keyboard: >-
    {% set is_numeric = d.chance(0.2, "numeric%d" % w.id) %}{% set is_nine = d.language == "zh" and d.chance(0.4, "nine keys") %}
    {% set rows = ["1 2 3 -", "4 5 6 ,", "7 8 9 ⌫", "* 0 . ↵"] if is_numeric else ["， 分词 ABC DEF ⌫", "。 GHI JKL MNO 重输", "？ PQRS TUV WXYZ 0", "符 123 ␣ 中/英 换行"] if is_nine
    else ["q w e r t y u i o p", "a s d f g h j k l", "⇧ z x c v b n m ⌫", "123 , ␣ . " ~ ("换行" if d.language == "zh" else "↵")] %}
    <div class="u-keys v{{ d.pick(6, 'keys') }} {{ 'wide' if is_numeric or is_nine }}" data-role="keyboard" data-solid>
    {% if d.chance(0.5, "suggestions") %}<div class="words">{% for word in ("我 你 好 的 在 是" if d.language == "zh" else "I The Thanks").split() %}<span>{{ word }}</span>{% endfor %}</div>{% endif %}
    {% for keys in rows %}<div>{% for key in keys.split() %}<b class="{{ 'space' if key == '␣' }}">{{ "" if key == "␣" else key | upper if d.chance(0.35, "capitals") else key }}</b>{% endfor %}</div>{% endfor %}</div>
  badge: '{% if w.place != "left" and d.chance(0.07, "badge%d" % w.id) %}<i class="u-badge">{{ d.one("count%d" % w.id, "", "", 1, 3, 12, "99+") }}</i>{% endif %}'
  chevron: <span class="u-chevron" data-role="icon" data-widget="-1"><i class="u-arrow {{ ('up' if on else 'down') if w.kind == 'accordion' }}"></i></span>
  banner:
    - &banner >-
      <div class="u-picture u-banner {{ 'u-pad' if d.chance(0.5, 'inset banner') }}" data-role="picture" style="height:{{ 90 + d.pick(100, 'tall') }}px;align-items:{{ d.one('caption place', 'end', 'center') }};{{ d.picture(w.id) }}">
      {% if d.chance(0.7, "caption%d" % w.id) %}<span data-role="title">{{ label }}</span>{% endif %}</div>
    - *banner
    - >-
      <div class="u-pad u-line" style="gap:6px">{% for at in range(2 + d.pick(3, "gallery")) %}<div class="u-picture" data-role="picture"
      style="flex:1;max-height:190px;aspect-ratio:{{ d.one('ratio', 1, 0.75, 1.4) }};{{ d.picture('%d-%d' % (w.id, at)) }}"></div>{% endfor %}</div>
  table_row: <div class="u-cells" data-role="row" {{ tap }} {{ own }}><div>{{ label }}</div><div>{{ w.detail }}</div><div>{{ d.inside(w) }}</div></div>
  panel: &panel >-
    {% set where = d.sheet_place(w) %}{% set is_clear = where == "corner" and d.chance(0.8, "clear popups") %}
    <div class="u-backdrop" {{ tap }} data-backdrop="{{ 'clear' if is_clear }}" style="{{ 'background:none' if is_clear }}">
    <div class="u-panel {{ d.draw(w, 'theme') }} {{ where }}" data-solid data-scroller="{{ w.id }}">
    {% if where == "side" and d.chance(0.5, "drawer header") %}{{ d.draw(w, "banner") }}{% endif %}
    {% if label %}<div class="u-pad u-heading" data-role="title">{{ label }}</div>{% endif %}{{ d.inside(w) }}{{ d.inside(w, "answers") }}</div></div>
  bottom_sheet: *panel
