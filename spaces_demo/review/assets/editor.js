// The form inside a card. It reports only what was changed, so it cannot bring back what another tab changed.

const LEAST_OVERLAP = 0.25; // of a redrawn box with the old one, for moving on to save it

class Editor {
  constructor(item, onInput) {
    this.item = item;
    this.form = make("form", { oninput: onInput, onsubmit: (event) => event.preventDefault() });
    this.fields = {};
    if (item.type) this.fields.text = this.addField("Text", item.text);
    this.samples = ownSamples(item).map(([id, sample]) => this.addSample(id, sample));
    if (item.type) this.fields.type = this.addField("Type", item.type);
    if (item.type || item.box) this.fields.box = this.addField("Box", item.box?.join(", ") ?? "");
    const save = actionButton("save", "Save");
    save.className = "primary";
    const hint = make("small", {}, "Enter saves, and so does moving on. Esc cancels.");
    this.form.append(make("div", { className: "buttons" }, save, actionButton("cancel", "Cancel"), hint));
  }

  addField(name, text) {
    const field = make("textarea", { rows: 1, defaultValue: text, ariaLabel: name });
    this.form.append(make("div", { className: "field" }, make("span", {}, name), field));
    return field;
  }

  addSample(id, sample) {
    const names = FIELD_NAMES[sample.task];
    const query = names.query && this.addField(names.query, sample.query);
    const answers = sample.answers.map((answer) => this.addField(names.answers, answer));
    if (sample.task === "qa") answers.push(this.addField("Another answer", ""));
    const removal = make("input", { type: "checkbox", ariaLabel: `Remove ${Object.values(names)[0].toLowerCase()}` });
    if (this.item.box) (query ?? answers[0]).after(make("label", {}, removal, "Remove"));
    return { id, task: sample.task, query, answers, removal };
  }

  // An icon's description is more often edited than its empty text.
  focus() {
    const fields = [...this.form.querySelectorAll("textarea")];
    const field = fields[this.item.type && !this.item.text && this.samples.length ? 1 : 0];
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, field.value.length);
  }

  get box() {
    const sides = this.fields.box?.value.match(/-?[\d.]+/g)?.map(Number);
    return sides?.length === 4 ? sides : null;
  }

  set box(sides) {
    this.fields.box.value = sides.join(", ");
  }

  // Perhaps the hand slipped, as nothing but a drag says that this card was to be edited.
  get hasStrayBox() {
    return Boolean(this.isOpenedByDrag && this.box) && iou(this.box, this.item.box) < LEAST_OVERLAP;
  }

  // The edit to send, or null if nothing was changed.
  get decision() {
    const isChanged = (field) => field && field.value !== field.defaultValue;
    const changes = {};
    for (const [name, field] of Object.entries(this.fields)) {
      if (isChanged(field)) changes[name] = field.value;
    }
    const samples = {};
    for (const { id, task, query, answers, removal } of this.samples) {
      const values = {};
      if (isChanged(query)) values.query = query.value;
      if (answers.some(isChanged)) values.answers = answers.map((one) => one.value).filter((text) => text.trim());
      if (removal.checked) samples[id] = null;
      else if (Object.keys(values).length) samples[id] = { task, ...values };
    }
    if (!Object.keys({ ...changes, ...samples }).length) return null;
    const { id, type, isNew } = this.item;
    return { id, verdict: "edit", new: isNew, ...(isNew && type ? { type } : {}), ...changes, samples };
  }
}
