// On a narrow page the result is under the form, and out of sight.
window.showResult = (id) => {
  if (innerWidth < 760) document.getElementById(id)?.scrollIntoView({ behavior: "smooth", block: "start" });
};

// Dragged, a picture would be dropped on its own upload area, which empties it.
document.addEventListener("dragstart", (event) => event.target.closest?.(".screen") && event.preventDefault(), true);

// A drag with the mouse marks a region. A finger keeps scrolling the page, and can tap two corners.
document.addEventListener("mousedown", (down) => {
  const picture = down.target.closest?.("#screenshot img");
  if (!picture || down.button) return;
  const outline = Object.assign(document.createElement("div"), { className: "dragged-box" });
  const sides = (to) => [Math.min, Math.max].flatMap((end) => [end(down.clientX, to.clientX), end(down.clientY, to.clientY)]);
  const isDrag = (to) => Math.hypot(to.clientX - down.clientX, to.clientY - down.clientY) > 6;

  const follow = (to) => {
    const [left, top, right, bottom] = sides(to);
    outline.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
    if (isDrag(to)) document.body.append(outline);
  };
  const finish = (up) => {
    removeEventListener("mousemove", follow);
    outline.remove();
    if (!isDrag(up)) return;
    const swallow = (click) => click.isTrusted && click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));

    const frame = picture.getBoundingClientRect();
    const size = [picture.naturalWidth, picture.naturalHeight];
    const scale = Math.min(frame.width / size[0], frame.height / size[1]);
    const middle = [frame.left + frame.width / 2, frame.top + frame.height / 2];
    const box = sides(up).map((side, at) => {
      const pixel = (side - middle[at % 2]) / scale + size[at % 2] / 2;
      return Math.round(Math.min(Math.max(pixel, 0), size[at % 2]));
    });
    if (box[0] === box[2] || box[1] === box[3]) return;
    const field = document.querySelector("#region textarea, #region input");
    field.value = `[${box.join(", ")}]`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    setTimeout(() => document.querySelector("#region .submit-button").click(), 50);
  };
  addEventListener("mousemove", follow);
  addEventListener("mouseup", finish, { once: true });
});
