// Draws a dialog or a list over a picture of the page. `window.choice` becomes the number of the button that is tapped.
({ picture, message, buttons, field, isList }) => {
  const make = (tag, style, parent, text = "") => {
    const node = parent.appendChild(document.createElement(tag));
    node.style.cssText = style;
    node.textContent = text;
    return node;
  };
  document.head.innerHTML = '<meta name="viewport" content="width=device-width, initial-scale=1">';
  document.body.style.cssText = `margin:0;height:100vh;display:grid;place-items:center;grid-template:minmax(0,1fr)/minmax(0,1fr);
    font:17px sans-serif;background:linear-gradient(#000c,#000c),url(${picture}) 0 0/100% 100%`;
  document.body.onclick = (event) => event.target === document.body && (window.choice = -1);
  const panel = make("div", "width:min(80%,360px);max-height:86%;overflow:auto;background:#fff;color:#111;border-radius:12px", document.body);
  if (message) make("p", "margin:20px;white-space:pre-wrap;overflow-wrap:anywhere", panel, message);
  if (field !== null) {
    const input = make("input", "display:block;margin:0 20px;padding:8px;width:calc(100% - 60px);font:inherit", panel);
    input.value = field;
    input.select();
    input.focus();
    input.onkeydown = (event) => event.key === "Enter" && (window.choice = buttons.length - 1);
  }
  const row = make("div", isList ? "" : "display:flex;justify-content:end;gap:28px;padding:12px", panel);
  buttons.forEach(([text, isEnabled], number) => {
    const shape = isList ? "display:block;width:100%;text-align:left;border-bottom:1px solid #ddd" : "color:#0b57d0;font-weight:600";
    const button = make("button", `font:inherit;border:0;background:none;padding:14px 20px;${shape}`, row, text);
    button.disabled = !isEnabled;
    button.onclick = () => (window.choice = number);
  });
}
