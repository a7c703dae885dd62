// Shows an app's HTML, and measures what a person can see of it.
const CONTROLS = new Set(["field", "select", "checkbox", "radio", "switch", "icon", "picture", "keyboard"]);
const variations = document.createElement("style"); // kept between screens, as parsing it restyles everything
const scrolled = new Map();
const ruler = new OffscreenCanvas(1, 1).getContext("2d");
// Some of Ionic's components hide what they draw from their own `childNodes`.
const childrenOf = (node) => Reflect.get(Node.prototype, "childNodes", node);
const sides = ({ left, top, right, bottom }) => [left, top, right, bottom];

function tapped(x, y) {
  const node = document.elementFromPoint(x, y)?.closest("[data-tap], [data-solid]");
  return Number(node?.dataset.tap ?? -1);
}

function scrollTop(share) {
  const scroller = [...document.querySelectorAll("[data-scroller]")].at(-1);
  scroller.scrollBy(0, share * scroller.clientHeight);
  scrolled.set(scroller.dataset.scroller, scroller.scrollTop);
}

async function painted() {
  const photos = [...document.querySelectorAll("[style*='/photos/']")].map((node) => {
    const image = new Image();
    image.src = node.getAttribute("style").match(/\/photos\/[\w.]+/)[0];
    return image.decode();
  });
  await Promise.all([document.fonts.ready, ...photos]);
}

async function show(html, root) {
  if (root) {
    while (innerWidth !== root.size[0] || innerHeight !== root.size[1]) await new Promise((resolve) => setTimeout(resolve, 2));
    scrolled.clear();
    if (variations.textContent !== (root.css ?? "")) document.head.appendChild(variations).textContent = root.css ?? "";
    document.documentElement.className = root.classes;
    document.documentElement.style.cssText = root.style;
    const { colorScheme } = document.documentElement.style;
    Object.assign(document.body.dataset, { bsTheme: colorScheme, weuiTheme: colorScheme });
  }
  document.body.innerHTML = html;
  const components = [...document.body.querySelectorAll("*")].filter((node) => node.localName.startsWith("ion-"));
  if (components.length) {
    for (const node of components) node.setAttribute("mode", document.documentElement.classList.contains("md") ? "md" : "ios");
    await Promise.all(components.map((node) => customElements.whenDefined(node.localName).then(() => node.componentOnReady())));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }
  for (const node of document.querySelectorAll("[data-scroller]")) node.scrollTop = scrolled.get(node.dataset.scroller) ?? 0;
  const focused = document.querySelector("[data-focused]");
  if (focused) {
    focused.scrollIntoView({ block: "nearest" });
    scrollTop(0);
    const input = document.querySelector("input[data-focused], [data-focused] input");
    if (input) drawCaret(input);
  }
}

// The page never has the real focus, whose caret would blink.
function drawCaret(input) {
  const line = lineIn(input)[1];
  const left = line.left - input.getBoundingClientRect().left - 2 + (input.value ? line.width + 1 : 0);
  const colour = "var(--caret, currentColor)";
  input.style.cssText += `;background-image:linear-gradient(${colour},${colour});background-size:1.5px 1.2em;background-position:${left}px 50%;background-repeat:no-repeat`;
}

function* linesOf(node) {
  const range = new Range();
  range.selectNodeContents(node);
  const rectangles = [...range.getClientRects()].filter((box) => box.width > 1);
  if (rectangles.length === 1) return yield [node.data, rectangles[0]];
  let start = 0;
  for (const box of rectangles) {
    let [low, high] = [start + 1, node.length];
    while (low < high) {
      range.setStart(node, (low + high) >> 1);
      range.setEnd(node, range.startOffset + 1);
      if (range.getBoundingClientRect().top > box.top + box.height / 2) high = range.startOffset;
      else low = range.startOffset + 1;
    }
    yield [node.data.slice(start, low), box];
    start = low;
  }
}

function lineIn(input) {
  const text = input.selectedOptions?.[0].text ?? (input.value || input.placeholder);
  const [style, box] = [getComputedStyle(input), input.getBoundingClientRect()];
  ruler.font = `${style.fontSize} ${style.fontFamily}`;
  const [left, height] = [box.left + parseFloat(style.paddingLeft) + 2, 1.2 * parseFloat(style.fontSize)];
  const top = box.top + (input.localName === "textarea" ? 2 : (box.height - height) / 2);
  return [text, new DOMRect(left, top, Math.min(ruler.measureText(text).width, box.right - left), height)];
}

// Returns what shows, as the fields of `Shown`; and which widgets lie above (-1) or below (1) the view.
function measure() {
  const shown = [], beyond = {};
  const backdrop = [...document.querySelectorAll("[data-backdrop]")].at(-1);
  const add = (node, at, text, box) => {
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const slack = Math.min(0.2 * box.height, 6);
    const isCut = box.top < at.view.top - slack || box.bottom > at.view.bottom + slack;
    if (isCut) beyond[at.widget] = y < (at.view.top + at.view.bottom) / 2 ? -1 : 1;
    if (isCut || box.width < 2 || box.height < 2 || x < 0 || x > innerWidth) return;
    const cover = document.elementFromPoint(x, y)?.closest("[data-solid]");
    if (cover && !cover.contains(at.host ?? node)) return void (beyond[at.widget] = 1);
    const isDimmed = Boolean(backdrop) && at.role !== "keyboard" && !backdrop.dataset.backdrop && !backdrop.contains(at.host ?? node);
    const frame = text && !["button", "field"].includes(at.role) ? box : at.node.getBoundingClientRect();
    shown.push([at.role, sides(box), sides(frame), text, at.on, at.focused, isDimmed, at.widget, tapped(x, y)]);
  };
  const visit = (node, at) => {
    if (node.nodeType === Node.TEXT_NODE) {
      if (node.data.trim() && at.role !== "icon") for (const [text, box] of linesOf(node)) if (text.trim()) add(node, at, text.trim(), box);
      return;
    }
    if (!node.dataset || node.localName === "style") return;
    const { role, widget, scroller } = node.dataset;
    if (widget) at = { ...at, widget: Number(widget) };
    if (scroller) at = { ...at, view: node.getBoundingClientRect() };
    if (role) at = { ...at, role, node, on: "on" in node.dataset, focused: "focused" in node.dataset };
    if (CONTROLS.has(role)) add(node, at, "", node.getBoundingClientRect());
    if (node.matches("input:read-write, textarea, select")) {
      const [text, box] = lineIn(node);
      return text && add(node, at, text, box);
    }
    if (node.localName !== "svg") for (const child of childrenOf(node)) visit(child, at);
    for (const child of node.shadowRoot?.childNodes ?? []) visit(child, { ...at, host: at.host ?? node });
  };
  visit(document.body, { role: "text", on: false, focused: false, widget: -1, view: { top: 0, bottom: innerHeight } });
  return JSON.stringify([shown, beyond]);
}

Object.assign(window, { show, measure, painted, tapped, scrollTop });
