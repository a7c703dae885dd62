// What the buttons and keys do. Gradio supplies `element`, and `server` with the functions of page.py.
// The selection and the form never wait for the server, so a key means the same however slow a save is.

const PAUSE = 600; // milliseconds without a key, after which the reviewer has looked at the page again
const TURNS = ["next", "previous", "show"];

const find = (selector) => element.querySelector(selector);
const [root, chooser, notice] = [".review", "select", ".notice"].map(find);
const picture = new Picture(find(".frame"), { onClick: selectAt, onDrag: redraw });
const cards = new Cards(find(".cards"), picture, showSeen);
const outbox = new Outbox({ onChange: render, onFailure: takeBack });

let view = { items: [], waiting: [] }; // the server's last reply
let names = [];
let chosenId = null;
let editor = null;
const refused = []; // the forms whose edit was not stored, each with the reason
let ignoresUntil = 0;
let isCommandDown = false;

const stored = (id) => view.items.find((item) => item.id === id);
const items = () => (editor?.item.isNew && !stored(editor.item.id) ? [...view.items, editor.item] : view.items);
const chosen = () => items().find((item) => item.id === chosenId);
const isWaiting = (item) => item.state === "waiting" && !outbox.verdicts(item.id).length;
const waitingItems = () => view.items.filter(isWaiting);
const seenItems = () => waitingItems().filter((item) => cards.isSeen(item.id));
const tell = (text) => void (notice.textContent = text);

// Keys that are already on their way were meant for another card or form, and the rest of a word is no command.
function ignoreTyping() {
  ignoresUntil = performance.now() + PAUSE;
}

function ignore() {
  if (!notice.textContent) tell("The page was still changing, so your last keys and clicks did nothing.");
  ignoreTyping();
}

// Returns whether the server did it. Either way, the page then shows what is stored.
async function call(route, request) {
  const reply = await server[route]({ ...request, shown: view.revision && view.name }).catch(() => null);
  if (!reply) {
    if (route !== "show") await call("show", { name: view.name }); // perhaps only the reply was lost
    return tell("The server did not answer, so this may not be saved. Start it if it has stopped, and try again.");
  }
  const isNewImage = reply.name !== view.name;
  if (isNewImage) cards.show([]);
  if (reply.picture) await picture.load(reply.picture);
  else if (isNewImage) picture.clear();
  view = { waiting: view.waiting, status: view.status, ...reply };
  if (reply.refusal) tell(reply.refusal);
  if (reply.names && !names.length) {
    names = reply.names;
    for (const name of names) chooser.add(new Option(name, name));
  }
  render();
  if (isNewImage || !chosen()) select((waitingItems()[0] ?? view.items[0])?.id);
  return !reply.refusal;
}

const callOnImage = (route, request) => call(route, { name: view.name, revision: view.revision, ...request });

function send(job) {
  tell("");
  outbox.add(job);
}

function decide(decisions, form) {
  send({ decisions, form, run: () => callOnImage("decide", { decisions }) });
}

// What followed a failure was decided on a view that may be wrong, so it is not sent. Forms come back as they were.
function takeBack([failed, ...later]) {
  const count = later.flatMap((job) => job.decisions ?? []).length;
  if (count) tell(`${notice.textContent} What you decided on ${count} more after it was not saved either.`);
  refused.push(...[failed, ...later].filter((job) => job.form).map(({ form }) => [form, notice.textContent]));
  if (editor || !failed.decisions || reopenRefused()) return;
  select(failed.decisions[0].id);
  ignoreTyping();
}

function reopenRefused() {
  if (!refused.length) return false;
  const [form, reason] = refused.shift();
  showEditor(form);
  tell(reason);
  ignoreTyping();
  return true;
}

function render() {
  const focused = document.activeElement;
  cards.show(items());
  cards.select(chosenId, null);
  for (const { id } of items()) cards.card(id).ariaBusy = outbox.verdicts(id).length > 0;
  const card = editor && cards.card(editor.item.id);
  if (editor && !card) {
    editor = null;
    ignoreTyping();
  } else if (editor) {
    if (!card.contains(editor.form)) card.append(editor.form);
    if (editor.form.contains(focused)) focused.focus({ preventScroll: true });
  }
  root.ariaBusy = outbox.isBusy;
  if (!outbox.isBusy) chooser.value = view.name;
  find("output").textContent = view.status;
  const left = waitingItems().length;
  find(".tally").textContent = `${view.items.length - left} of ${view.items.length} decided`;
  find("[data-do=next]").classList.toggle("primary", !left);
  find("[data-do=undo]").disabled = !view.can_undo && !outbox.isBusy;
  showSeen();
  showBoxes();
}

function showSeen() {
  find(".seen").textContent = seenItems().length;
  find("[data-do=acceptSeen]").disabled = !seenItems().length;
}

function showBoxes() {
  const item = chosen();
  const own = [item?.box, ...Object.values(item?.samples ?? {}).map((sample) => sample.box)];
  const boxes = editor?.decision?.box ? [editor.box] : own;
  picture.draw(view.items, [...new Map(boxes.filter((box) => box?.length).map((box) => [String(box), box])).values()]);
}

function select(id, block) {
  chosenId = id;
  cards.select(id, block);
  showBoxes();
}

function selectNextWaiting() {
  const later = view.items.slice(view.items.indexOf(chosen()) + 1);
  select([...later, ...view.items].find(isWaiting)?.id ?? chosenId);
}

function judge(verdict) {
  if (!chosen()) return;
  if (!cards.isInView(chosenId)) return select(chosenId);
  decide([{ id: chosenId, verdict }]);
  selectNextWaiting();
}

function showEditor(form) {
  editor = form;
  chosenId = form.item.id;
  render();
  select(chosenId);
  editor?.focus();
}

function openEditor(item) {
  if (item && item.state !== "rejected" && outbox.verdicts(item.id).every((verdict) => verdict === "accept")) {
    return showEditor(new Editor(item, showBoxes));
  }
  tell(item?.state === "rejected" ? "Accept this card again before you edit it." : "");
  ignore();
}

// Returns false if an earlier form came back in its place.
function closeEditor(decision) {
  const form = editor;
  editor = null;
  form.form.remove();
  cards.list.focus({ preventScroll: true });
  if (decision) decide([decision], form);
  else tell("");
  render();
  return !reopenRefused();
}

function add(type, task) {
  const id = crypto.randomUUID(); // made here, so that saving the form twice stores one item
  const samples = task ? { [id]: { task, query: "", answers: [""], box: [], labelled_by: "reviewer" } } : {};
  openEditor({ id, isNew: true, type, text: "", box: null, state: "waiting", samples });
}

function move(distance) {
  select(view.items[view.items.indexOf(chosen()) + distance]?.id ?? chosenId);
}

// No card of another image can be decided before it is shown.
const turn = (run) => send({ run, mayFollow: TURNS });

async function undo() {
  const before = new Set(view.items.map((item) => JSON.stringify(item)));
  if (!(await callOnImage("undo"))) return false;
  select(view.items.find((item) => !before.has(JSON.stringify(item)))?.id ?? chosenId);
  return true;
}

async function showNext() {
  const hasNothingToDecide = view.revision && view.waiting.includes(view.name) && !waitingItems().length;
  if (hasNothingToDecide && !(await callOnImage("decide", { decisions: [] }))) return false;
  const place = names.indexOf(view.name);
  const [following, waiting] = [[...names.slice(place + 1), ...names.slice(0, place)], new Set(view.waiting)];
  return call("show", { name: following.find((name) => waiting.has(name)) ?? following[0] ?? view.name });
}

async function startCheck() {
  if (!(await call("start_check", {}))) return false;
  select(waitingItems()[0]?.id ?? chosenId);
  return true;
}

const actions = {
  accept: () => judge("accept"),
  reject: () => judge("reject"),
  edit: () => openEditor(chosen()),
  select: () => {},
  centre: () => select(chosenId, "center"),
  up: () => move(-1),
  down: () => move(1),
  addElement: () => add("TEXT"),
  addQuestion: () => add("", "qa"),
  addSummary: () => add("", "summarization"),
  acceptSeen() {
    if (!seenItems().length) return;
    decide(seenItems().map(({ id }) => ({ id, verdict: "accept" })));
    select(waitingItems()[0]?.id ?? chosenId, "start");
  },
  undo: () => send({ run: undo, mayFollow: [...TURNS, "undo", "accept", "reject", "select", "centre", "up", "down"] }),
  next: () => turn(showNext),
  previous: () => turn(() => call("show", { name: names.at(names.indexOf(view.name) - 1) })),
  show: (name) => turn(() => call("show", { name })),
  startCheck: () => turn(startCheck),
};

// `target` is a card's id, or the name of the image to show. An open edit is saved first, so no click can lose it.
function perform(action, target) {
  if (outbox.mayFollow?.includes(action)) return outbox.afterwards(() => perform(action, target));
  if (outbox.mayFollow) return ignore();
  if (editor) {
    const isOwn = (target ?? chosenId) === editor.item.id;
    const isSave = action === "save" || (action === "accept" && isOwn);
    const isDropped = action === "cancel" || (action === "reject" && isOwn);
    if (action === "edit" && isOwn) return editor.focus();
    if (!isSave && !isDropped && editor.hasStrayBox) {
      render();
      return tell("The new box is far from the old one. Save it or cancel it first.");
    }
    const decision = isDropped ? null : editor.decision;
    if (!closeEditor(decision)) return;
    if (isSave) return decision ? selectNextWaiting() : judge("accept");
  }
  if (target && action !== "show") select(target, null);
  actions[action]?.(target);
}

function selectAt(point) {
  const item = smallestAt(view.items, point);
  if (item && item.id !== chosenId) perform("centre", item.id);
}

function redraw(box) {
  if (outbox.mayFollow) return ignore();
  if (!editor && chosen()?.box) {
    openEditor(chosen());
    if (editor) editor.isOpenedByDrag = true;
  }
  if (!editor?.fields.box) return;
  editor.box = box;
  showBoxes();
}

root.onclick = (event) => {
  const [button, card] = [event.target.closest("[data-do]"), event.target.closest(".card")];
  // The second click of a double click would land on whatever the first brought up.
  if (event.detail > 1) return;
  if (button) {
    ignoresUntil = 0;
    cards.list.focus({ preventScroll: true });
    perform(button.dataset.do, card?.dataset.id);
  } else if (card && card.dataset.id !== chosenId) perform("select", card.dataset.id);
};

root.ondblclick = (event) => {
  if (!editor && event.target.closest("[aria-current=true] .words")) perform("edit");
};

chooser.onchange = () => {
  ignoresUntil = 0;
  cards.list.focus({ preventScroll: true });
  perform("show", chooser.value);
};

const KEYS = {
  a: "accept", e: "edit", r: "reject", delete: "reject", u: "undo", n: "next", p: "previous",
  arrowup: "up", k: "up", arrowdown: "down", j: "down",
};

function actionOf(event) {
  const key = event.key.toLowerCase();
  // An input method, such as Pinyin, uses Enter and Esc itself. Safari reports that only by the key code.
  if (event.isComposing || event.keyCode === 229 || event.altKey) return null;
  if (editor && key === "escape") return "cancel";
  if (event.target.closest("input, textarea, select, button") && key === "enter") {
    return event.target.matches("input, textarea") && editor && !event.shiftKey ? "save" : null;
  }
  if (event.target.closest("input, textarea, select")) return null;
  if (editor) return key === "enter" ? "save" : null;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? "undo" : null;
  return key === "a" && event.shiftKey ? "acceptSeen" : KEYS[key];
}

document.addEventListener("keydown", (event) => {
  const isTyping = /^(.|Backspace|Delete)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (isTyping && event.timeStamp < ignoresUntil) {
    event.preventDefault();
    return ignore();
  }
  const action = actionOf(event);
  if (!event.repeat) isCommandDown = Boolean(action) || event.target.matches("button");
  // A held key only ever moves the selection. It neither presses a button again nor types into the form that it opened.
  if (action || (event.repeat && isCommandDown)) event.preventDefault();
  if (action && (!event.repeat || action === "up" || action === "down")) perform(action);
});

window.addEventListener("beforeunload", (event) => {
  if (editor?.decision || refused.length || outbox.jobs.some((job) => job.decisions)) event.preventDefault();
});

turn(() => call("show", {}));
