// The list, with a card for each item.

const TIME_TO_SEE = 500; // milliseconds for which a card must be in view before "Accept in view" takes it
const FIELD_NAMES = {
  referring: { answers: "Description" },
  grounding: { query: "Request" },
  qa: { query: "Question", answers: "Answer" },
  summarization: { answers: "Summary" },
};

// Children that are strings become text, never markup.
function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function actionButton(action, text) {
  const button = make("button", { type: "button" }, text);
  button.dataset.do = action;
  return button;
}

// The samples that say more than the element's own text.
function ownSamples(item) {
  return Object.entries(item.samples).filter(([, sample]) => !sample.repeats_text);
}

function sampleLines(sample, item) {
  const place = String(sample.box) === String(item.box ?? []) ? "" : ` at [${sample.box.join(", ")}]`;
  return Object.entries(FIELD_NAMES[sample.task]).map(([field, name]) => {
    const text = [sample[field]].flat().join(" / ");
    return make("div", { title: `Labelled by ${sample.labelled_by}` }, make("small", {}, name + place), text);
  });
}

function cardFor(item, picture) {
  const words = make("div", { className: "words" }, ...ownSamples(item).flatMap(([, one]) => sampleLines(one, item)));
  if (item.type) {
    words.prepend(make("div", {}, make("span", { className: "text" }, item.text), make("small", {}, item.type)));
  }
  for (const { query } of Object.values(item.samples).filter((sample) => sample.is_ambiguous)) {
    words.append(make("div", { className: "doubt" }, `“${query}” fits more than one box, so it is left out as a request.`));
  }
  const [accept, edit, reject] = ["Accept", "Edit", "Reject"].map((text) => actionButton(text.toLowerCase(), text));
  edit.disabled = reject.disabled = item.state === "rejected";
  const card = make(
    "li",
    { className: "card" },
    item.box ? picture.crop(item.box) : make("small", { className: "whole" }, item.isNew ? "New" : "Whole screen"),
    words,
    make("div", { className: "buttons" }, make("span", { className: "state" }, item.state), accept, edit, reject),
  );
  Object.assign(card.dataset, { id: item.id, state: item.state });
  return card;
}

class Cards {
  constructor(list, picture, onSeen) {
    Object.assign(this, { list, picture, onSeen, shown: new Map() });
    const watch = (entries) => entries.forEach((entry) => this.noteView(entry));
    this.observer = new IntersectionObserver(watch, { threshold: 0.95 });
  }

  noteView({ target, intersectionRatio }) {
    const shown = this.shown.get(target.dataset.id);
    if (shown?.card !== target) return;
    const setSeen = (isSeen) => {
      shown.isSeen = isSeen;
      this.onSeen();
    };
    clearTimeout(shown.timer);
    if (intersectionRatio >= 0.95) shown.timer = setTimeout(() => setSeen(true), TIME_TO_SEE);
    else setSeen(false);
  }

  // A card whose item is unchanged stays, and with it the fact that it was seen.
  show(items) {
    const earlier = this.shown;
    this.shown = new Map();
    for (const item of items) {
      const [json, old] = [JSON.stringify(item), earlier.get(item.id)];
      this.shown.set(item.id, old?.json === json ? old : { json, card: cardFor(item, this.picture) });
    }
    for (const [id, { card }] of earlier) {
      if (this.card(id) === card) continue;
      this.observer.unobserve(card);
      card.remove();
    }
    [...this.shown.values()].forEach(({ card }, place) => {
      if (this.list.children[place] !== card) this.list.insertBefore(card, this.list.children[place] ?? null);
      this.observer.observe(card);
    });
  }

  card(id) {
    return this.shown.get(id)?.card;
  }

  isSeen(id) {
    return Boolean(this.shown.get(id)?.isSeen);
  }

  // Measured now, as the reviewer may have scrolled away from the selection.
  isInView(id) {
    const [card, list] = [this.card(id), this.list].map((node) => node.getBoundingClientRect());
    const middle = (card.top + card.bottom) / 2;
    return list.top <= middle && middle <= list.bottom;
  }

  select(id, block = "nearest") {
    for (const [key, { card }] of this.shown) card.setAttribute("aria-current", key === id);
    if (block) this.card(id)?.scrollIntoView({ block });
  }
}
