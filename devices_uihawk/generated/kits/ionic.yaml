# Ionic's web components. This kit is held out: nothing is trained on it.
head: >-
  <link rel="stylesheet" href="/npm/@ionic/core/css/ionic.bundle.css"><link rel="stylesheet" href="/npm/@ionic/core/css/palettes/dark.class.css">
  <script type="module" src="/npm/@ionic/core/dist/ionic/ionic.esm.js"></script>
  <style>.ionic { background: var(--ion-background-color, #fff); color: var(--ion-text-color, #000); --size: 15px; --gutter: 16px; --accent: var(--ion-color-primary); --caret: var(--accent); }</style>
classes: ["ios", "ios ion-palette-dark", "md", "md ion-palette-dark"]
widgets:
  theme: ionic
  bar: >-
    <ion-header><ion-toolbar><ion-buttons slot="start">{{ d.inside(w, "left") }}</ion-buttons><ion-title data-role="title">{{ label }}</ion-title>
    <ion-buttons slot="end">{{ d.inside(w, "right") }}</ion-buttons></ion-toolbar></ion-header>
  section: <ion-list inset="{{ d.chance(0.4, 'inset') | lower }}">{% if label %}<ion-list-header data-role="title" {{ own }}>{{ label }}</ion-list-header>{% endif %}{{ d.inside(w) }}</ion-list>
  labels: <ion-label>{{ label }}{% if w.detail %}<p>{{ w.detail }}</p>{% endif %}</ion-label>
  row: <ion-item button detail data-role="row" {{ tap }} {{ own }}>{% if icon %}<span slot="start">{{ d.draw(w, "lead") }}</span>{% endif %}{{ d.draw(w, "labels") }}</ion-item>
  item: <ion-item data-role="row" {{ tap }} {{ own }}><span slot="start">{{ d.draw(w, "avatar") }}</span>{{ d.draw(w, "labels") }}{{ d.inside(w) }}</ion-item>
  fact: <ion-item {{ own }}><ion-label>{{ label }}</ion-label><ion-note slot="end">{{ w.detail }}</ion-note></ion-item>
  button: <ion-button fill="{{ ['solid', 'solid', 'outline', 'clear'][d.pick(4, 'fill%d' % w.id)] }}" data-role="button" {{ tap }} {{ own }}>{{ label }}</ion-button>
  chip: <ion-button size="small" fill="outline" data-role="button" {{ tap }} {{ own }}>{{ label }}</ion-button>
  switch: <ion-item data-role="row" {{ own }}>{{ d.draw(w, "labels") }}<ion-toggle slot="end" data-role="switch" {{ tap }} {{ state }} {{ "checked" if on }}></ion-toggle></ion-item>
  checkbox: <ion-item data-role="row" {{ tap }} {{ own }}><ion-checkbox slot="{{ ['start', 'end'][d.pick(2, 'side')] }}" data-role="checkbox" {{ state }} {{ "checked" if on }}></ion-checkbox>{{ d.draw(w, "labels") }}</ion-item>
  radio: &radio >-
    <ion-radio-group value="{{ on }}"><ion-item data-role="row" {{ tap }} {{ own }}>{{ d.draw(w, "labels") }}
    <ion-radio slot="end" value="True" {% if on or d.is_material %}data-role="radio"{% endif %} {{ state }}></ion-radio></ion-item></ion-radio-group>
  field: >-
    <ion-item {{ own }} {{ tap }}><ion-input label="{{ label }}" label-placement="{{ ['stacked', 'fixed'][d.pick(2, 'placed')] }}" data-role="field" {{ state }} value="{{ value }}" placeholder="{{ w.detail or label }}"></ion-input></ion-item>
  select: <ion-item data-role="row" {{ tap }} {{ own }}><ion-select label="{{ label }}" placeholder="{{ value or w.detail }}"></ion-select></ion-item>
  search: <div class="u-line" style="gap:0" {{ own }}><ion-searchbar class="u-grow" data-role="field" {{ tap }} {{ state }} value="{{ value }}" placeholder="{{ w.detail }}"></ion-searchbar>{{ d.inside(w) }}</div>
  tabs: <ion-segment value="True">{{ d.inside(w) }}</ion-segment>{% for tab in w.children %}{{ d.inside(tab) }}{% endfor %}
  tab: <ion-segment-button value="{{ on or w.id }}" data-role="tab" {{ tap }} {{ own }} {{ state }}><ion-label>{{ label }}</ion-label></ion-segment-button>
  nav: <ion-tab-bar>{{ d.inside(w, kind="nav_item") }}</ion-tab-bar>
  nav_item: <ion-tab-button {{ "selected" if on }} data-role="tab" {{ tap }} {{ own }} {{ state }}><span style="font-size:24px;display:flex" data-role="icon">{{ icon }}</span><ion-label>{{ label }}</ion-label></ion-tab-button>
  accordion: <ion-item color="light" data-role="row" {{ tap }} {{ own }} {{ state }}>{{ d.draw(w, "labels") }}<i slot="end" class="u-arrow {{ 'up' if on else 'down' }}"></i></ion-item>{{ d.inside(w) }}
  dialog: >-
    <div class="u-backdrop" style="background:#0006" data-backdrop {{ tap }}><ion-card class="u-panel" data-solid data-scroller="{{ w.id }}"><div style="position:absolute;right:0;z-index:9">{{ d.inside(w, "right") }}</div>
    <ion-card-header><ion-card-title data-role="title">{{ label }}</ion-card-title></ion-card-header><ion-card-content>{{ w.detail }}</ion-card-content>{{ d.inside(w) }}<div style="text-align:right">{{ d.inside(w, "answers") }}</div></ion-card></div>
  answer: <ion-button fill="clear" data-role="button" {{ tap }} {{ own }}>{{ label }}</ion-button>
  bottom_sheet: >-
    <div class="u-backdrop" style="background:#0006" data-backdrop {{ tap }}><div class="u-panel low ionic" data-solid data-scroller="{{ w.id }}">{{ d.draw(w, "section") }}{{ d.inside(w, "answers") }}</div></div>
  entry: <ion-item button detail="false" data-role="row" {{ tap }} {{ own }}><ion-label>{{ label }}</ion-label></ion-item>
  option: *radio
