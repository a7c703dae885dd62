// What a person can see of a frame: [kind, box, text, description, is clickable, is leaf], with Android's kinds.
() => {
  const nodes = [];
  const roles = ["button", "link", "tab", "menuitem", "option", "checkbox", "radio", "switch"].map((role) => `[role=${role}]`);
  const clickable = `a[href], button, summary, input, [onclick], ${roles}`;
  // The tree as it is drawn: through shadow roots, and through their slots.
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const childrenOf = (node) => {
    const assigned = node.assignedNodes?.() ?? [];
    return assigned.length ? assigned : [...(node.shadowRoot ?? node).childNodes];
  };
  const holds = (outer, inner) => Boolean(inner) && (inner === outer || holds(outer, parentOf(inner)));
  const topmost = (root, x, y) => {
    const node = root.elementFromPoint(x, y);
    return node?.shadowRoot && node.shadowRoot !== root ? topmost(node.shadowRoot, x, y) : node;
  };
  // A part that ignores the pointer, as many labels do, shows if what would take its taps is on top.
  const taker = (node) => {
    const { pointerEvents, display } = getComputedStyle(node);
    return (pointerEvents === "none" || display === "contents") && parentOf(node) ? taker(parentOf(node)) : node;
  };
  const add = (kind, owner, { left, top, right, bottom }, ...facts) => {
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2, y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const hit = topmost(document, x, y), host = owner.getRootNode().host;
    if (holds(taker(owner), hit) || (host && holds(host, hit))) nodes.push([kind, [left, top, right, bottom], ...facts]);
  };
  const wordsIn = (node) => (node.nodeType === Node.TEXT_NODE ? /[\p{L}\p{N}]/u.test(node.data) : node.localName !== "style" && childrenOf(node).some(wordsIn));
  const visit = (node, inPointer) => {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
      const range = new Range();
      range.selectNodeContents(node);
      // Icon fonts draw private-use characters.
      const isGlyph = /^\s*[\p{Co}\p{Extended_Pictographic}]\ufe0f?\s*$/u.test(node.data);
      add(isGlyph ? "Image" : "Text", parentOf(node), range.getBoundingClientRect(), isGlyph ? "" : node.data, "", false, true);
    }
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches("script, style, noscript, iframe, frame")) return;
    const style = getComputedStyle(node), box = node.getBoundingClientRect();
    if (style.display === "none" || (style.opacity === "0" && !node.matches("input, select"))) return;
    const name = node.ariaLabel || node.getAttribute("alt") || node.getAttribute("title") || "";
    const isPointer = style.cursor === "pointer";
    const isClickable = node.matches(clickable) || Boolean(node.control) || (isPointer && !inPointer);
    if (node.matches("input:read-write, textarea, [contenteditable=true], [contenteditable='']")) {
      const shown = node.type === "password" ? "" : node.value;
      return add("EditText", node, box, shown || node.placeholder || "", name, true, true);
    }
    if (node.matches("select:not([multiple], [size])")) return add("AutoComplete", node, box, node.selectedOptions[0]?.label ?? "", name, true, true);
    if (node.ariaRoleDescription === "keyboard") return add("Keyboard", node, box, "", "", false, true);
    if (node.matches("input[type=submit], input[type=button], input[type=reset]")) {
      add("Group", node, box, "", "", true, false);
      return add("Button", node, box, node.value, name, true, true);
    }
    if (node.matches("option")) return add("Text", node, box, node.label, "", true, true);
    const holdsField = () => node.querySelector("input:read-write, textarea, select");
    if (node.matches("img, svg, video, canvas") || (isClickable && !wordsIn(node) && !holdsField())) {
      return add("Image", node, box, "", name, isClickable, true);
    }
    if (isClickable) add("Group", node, box, "", name, true, false);
    for (const child of childrenOf(node)) visit(child, isPointer);
  };
  if (document.body) visit(document.body, false);
  return nodes;
}
