// The stream's episode. There is one copy, and it is here: the page shows it, and each request sends it whole.
// Gradio supplies `element`, `trigger`, and `server` with the functions of stream.py.

const NO_ANSWER = "The server does not answer.";
const MOST_UNDOS = 50;
const find = (selector, within = element) => within.querySelector(selector);
const [instruction, list, notice, figure] = [".instruction", ".steps", ".notice", "figure"].map((name) => find(name));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// A step's action is null until the model or the visitor has given one. `before` is what Undo goes back to.
const episode = uihawk.recall("episode") ?? { instruction: "", steps: [], chosen: null, before: [], lastId: 0 };
const rows = new Map(); // by a step's id: its element, its preview, and how its last request failed
let asked = null; // the step that the model is reading
let typedIn = null;

const stepOf = (id) => episode.steps.find((step) => step.id === id);
const stepsBefore = (step) => episode.steps.slice(0, episode.steps.indexOf(step));
const stored = (step) => [step.screen, step.action, step.target];
const requestFor = (step) => JSON.stringify([step.model, step.instruction, stepsBefore(step).map(stored), step.screen]);

// A preview or a failure counts only for the action or the request that it came from.
function previewOf(step) {
  const { preview } = rows.get(step.id);
  return preview?.action === step.action ? preview : null;
}

function failureOf(step) {
  const { failure } = rows.get(step.id);
  return failure?.request === requestFor(step) ? failure.refusal : null;
}

function edit(change, isNewEdit = true) {
  const { steps, chosen, before } = episode;
  if (isNewEdit) episode.before = [...before, structuredClone({ steps, chosen })].slice(-MOST_UNDOS);
  typedIn = null;
  change();
  say("");
  show();
}

function say(text, tone = "failure") {
  Object.assign(notice, { textContent: text, className: `notice ${tone}` });
}

function show() {
  uihawk.remember("episode", episode);
  if (instruction.value !== episode.instruction) instruction.value = episode.instruction;
  for (const [id, { item }] of rows) if (!stepOf(id)) rows.delete(id), item.remove();
  episode.steps.forEach(showStep);
  const chosen = stepOf(episode.chosen);
  const picture = chosen && rows.get(chosen.id).preview?.picture;
  Object.assign(find("img", figure), { hidden: !picture }, picture && { src: picture });
  const caption = chosen && `Step ${stepsBefore(chosen).length + 1}. To correct it, click the right place or edit its action.`;
  find("figcaption").textContent = caption ?? "Each step's screen appears here.";
  find("[data-do=undo]").disabled = !episode.before.length;
  for (const name of ["startOver", "export"]) find(`[data-do=${name}]`).disabled = !episode.steps.length;
  askForNext();
}

// A row is made once and changed in place, so that nothing disturbs a field that is being typed in.
function showStep(step, at) {
  if (!rows.has(step.id)) rows.set(step.id, { item: find("template").content.firstElementChild.cloneNode(true) });
  const row = rows.get(step.id);
  const [field, remark] = [find(".action", row.item), find("p", row.item)];
  if (list.children[at] !== row.item) list.insertBefore(row.item, list.children[at] ?? null);
  if (field.value !== (step.action ?? "")) field.value = step.action ?? "";
  if (row.preview?.picture) find("img", row.item).src = row.preview.picture;
  row.item.dataset.id = step.id;
  row.item.ariaCurrent = step.id === episode.chosen;
  field.ariaLabel = `Action ${at + 1}`;
  find(".thumbnail", row.item).ariaLabel = `Show step ${at + 1}`;
  find("b", row.item).textContent = at + 1;
  [remark.className, remark.textContent] = remarkOn(step);
  fetchPreview(step, row);
}

function remarkOn(step) {
  if (previewOf(step)?.refusal) return ["failure", previewOf(step).refusal];
  if (step.action !== null) return ["", step.origin];
  if (failureOf(step)) return ["failure", `${step.model}: ${failureOf(step)} Add it again, or type its action.`];
  const isWaiting = stepsBefore(step).some((earlier) => !isSound(earlier));
  return ["waiting", isWaiting ? "It waits for the steps before it." : `${step.model} is reading this screen.`];
}

const isSound = (step) => step.action !== null && previewOf(step)?.refusal === "";

async function fetchPreview({ screen, action }, row) {
  if (row.wanted === action) return;
  row.wanted = action;
  if (row.item.contains(document.activeElement)) await pause(300); // for the next key
  while (row.wanted === action && row.item.isConnected) {
    const preview = await server.preview({ screen, action });
    if (row.wanted !== action) return;
    row.preview = { ...(preview ?? { ...row.preview, refusal: NO_ANSWER }), action };
    show();
    if (preview) return;
    await pause(2000);
  }
}

function askForNext() {
  const step = episode.steps.find((one) => one.action === null);
  if (asked || !step || failureOf(step) || !stepsBefore(step).every(isSound)) return;
  asked = { id: step.id, request: requestFor(step) };
  trigger("submit", { request: asked.request });
}

function correct(step, action, isNewEdit) {
  edit(() => Object.assign(step, { action, target: "", origin: "Corrected by you" }), isNewEdit);
}

const buttons = {
  add: () => trigger("click"), // Gradio comes back with its picture and its model
  startOver: () => edit(() => Object.assign(episode, { steps: [], chosen: null })),
  undo: () => edit(() => Object.assign(episode, episode.before.pop()), false),

  remove: (step) =>
    edit(() => {
      episode.steps = episode.steps.filter((one) => one !== step);
      if (!stepOf(episode.chosen)) episode.chosen = episode.steps.at(-1)?.id;
    }),

  async export() {
    const open = episode.steps.findIndex((step) => step.action === null);
    if (open >= 0) return say(`Step ${open + 1} has no action yet.`);
    say("Packing the episode.", "waiting");
    const reply = await server.archive({ instruction: episode.instruction, steps: episode.steps.map(stored) });
    if (!reply?.zip) return say(reply?.refusal ?? NO_ANSWER);
    const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(reply.zip), (byte) => byte.charCodeAt(0))]));
    Object.assign(document.createElement("a"), { href, download: "episode.zip" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say("");
  },
};

uihawk.episode = {
  instruct: (text) => edit(() => (episode.instruction = text), false),

  add(image, model) {
    if (!image?.path) return say("Upload a screenshot first, or pick an example.");
    if (!episode.instruction.trim()) return say("Write an instruction first.");
    for (const row of rows.values()) if (row.preview?.refusal) delete row.wanted; // its screenshot may be back
    // A screen that still has no action is asked about again, and not added twice.
    const known = episode.steps.find((step) => step.action === null && step.screen === image.path);
    edit(() => {
      const step = known ?? { id: ++episode.lastId, screen: image.path, action: null, target: "" };
      Object.assign(step, { model, instruction: episode.instruction.trim() });
      if (known) rows.get(known.id).failure = null;
      else episode.steps.push(step);
      episode.chosen = step.id;
    }, !known);
    rows.get(episode.chosen).item.scrollIntoView({ block: "nearest" });
    uihawk.reveal(figure.id);
  },

  // If the history was edited meanwhile, the decision is dropped, and `show` asks again.
  receive(decision) {
    const [step, request] = [stepOf(asked.id), asked.request];
    asked = null;
    if (step?.action === null && requestFor(step) === request) {
      const { action, target, remark, refusal } = decision?.request === request ? decision : { refusal: NO_ANSWER };
      if (refusal) rows.get(step.id).failure = { request, refusal };
      else Object.assign(step, { action, target, origin: `${step.model}, for “${step.instruction}”: ${remark}` });
    }
    show();
  },
};

const stepAt = (event) => stepOf(Number(event.target.closest("li")?.dataset.id));

function choose(step) {
  if (!step || step.id === episode.chosen) return;
  episode.chosen = step.id;
  show();
}

element.addEventListener("click", (event) => {
  const name = event.target.closest("[data-do]")?.dataset.do;
  if (name) buttons[name](stepAt(event));
  else choose(stepAt(event));
});
instruction.addEventListener("input", () => uihawk.episode.instruct(instruction.value));
list.addEventListener("focusin", (event) => event.target.matches(".action") && choose(stepAt(event)));
list.addEventListener("focusout", () => (typedIn = null));
list.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && event.target.matches(".action")) event.preventDefault();
});
list.addEventListener("input", (event) => {
  const step = stepAt(event);
  correct(step, event.target.value, typedIn !== step.id);
  typedIn = step.id; // so that one Undo takes back all of the typing
});
find("img", figure).addEventListener("click", (event) => {
  const step = stepOf(episode.chosen);
  const point = uihawk.pixelAt(event.target, event, rows.get(step.id).preview.size);
  if (point.isInside && event.detail < 2) correct(step, `CLICK(point=[${point.x}, ${point.y}])`, true);
});
show();
