window.uihawk = {
  // What outlives a reload, which Gradio also does by itself when a lost connection is back.
  // A browser may refuse storage to a page in a frame, and then the page does without.
  remember(name, value) {
    try {
      sessionStorage.setItem(`uihawk-${name}`, JSON.stringify(value));
    } catch {}
  },

  recall(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`uihawk-${name}`));
    } catch {}
  },

  reveal: (id) => document.getElementById(id).scrollIntoView({ behavior: "smooth", block: "nearest" }),

  // A card keeps its height, so it is still in view when the reply fills it.
  waitingCards(ids) {
    uihawk.reveal(ids[0]);
    return ids.map(() => '<p class="said waiting">Waiting for the reply.</p>');
  },

  // The nearest pixel to the pointer, on a picture of that size which is fitted into its element.
  pixelAt(picture, { clientX, clientY }, [width, height] = [picture.naturalWidth, picture.naturalHeight]) {
    const frame = picture.getBoundingClientRect();
    const scale = Math.min(frame.width / width, frame.height / height);
    const x = Math.round((clientX - frame.left - frame.width / 2) / scale + width / 2);
    const y = Math.round((clientY - frame.top - frame.height / 2) / scale + height / 2);
    const nearest = { x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), height) };
    return { ...nearest, isInside: nearest.x === x && nearest.y === y };
  },
};

uihawk.lastTab = uihawk.recall("tab"); // before Gradio opens the first

// A double click on a button of the class `once` counts as one. Not every touch screen counts its taps.
{
  let last = null;
  const swallowRepeat = (click) => {
    const isClose = last && click.timeStamp - last.timeStamp < 400 && Math.hypot(click.x - last.x, click.y - last.y) < 20;
    last = click; // wherever it is, as a click elsewhere ends a double click
    if (click.target.closest?.(".once") && (isClose || click.detail > 1)) click.stopPropagation();
  };
  addEventListener("click", swallowRepeat, true);
}

// Dragged, a picture would be dropped on its own upload area, which empties it.
addEventListener("dragstart", (event) => event.target.closest?.(".screen") && event.preventDefault(), true);

// A region is marked by a drag with the mouse, or by two corners. A finger that moves keeps scrolling the page.
{
  const outline = Object.assign(document.createElement("div"), { className: "dragged-box" });
  const dot = Object.assign(document.createElement("div"), { className: "corner", role: "status" });
  dot.append(Object.assign(document.createElement("span"), { textContent: "Now the opposite corner" }));
  let corner = null;

  uihawk.dropCorner = () => {
    corner = null;
    dot.remove();
  };

  const refer = (from, to) => {
    uihawk.dropCorner();
    if (from.x === to.x || from.y === to.y) return;
    const field = document.querySelector("#region textarea, #region input");
    field.value = `[${[Math.min, Math.max].flatMap((end) => [end(from.x, to.x), end(from.y, to.y)]).join(", ")}]`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    setTimeout(() => document.querySelector("#region .submit-button").click(), 50);
  };

  addEventListener("mousedown", (down) => {
    const picture = down.target.closest?.("#screenshot img");
    if (!picture || down.button) return;
    const start = uihawk.pixelAt(picture, down);
    const isDrag = (to) => Math.hypot(to.x - down.x, to.y - down.y) > 6;

    const follow = (to) => {
      const [left, top] = [Math.min(down.x, to.x), Math.min(down.y, to.y)];
      outline.style.cssText = `left:${left}px;top:${top}px;width:${Math.abs(to.x - down.x)}px;height:${Math.abs(to.y - down.y)}px`;
      if (isDrag(to)) document.body.append(outline);
    };
    const finish = (up) => {
      removeEventListener("mousemove", follow);
      outline.remove();
      if (isDrag(up)) return refer(start, uihawk.pixelAt(picture, up));
      if (corner) return refer(corner, start);
      const block = picture.closest(".screen");
      const frame = block.getBoundingClientRect();
      corner = start;
      dot.style.cssText = `--x:${down.x - frame.left}px;--y:${down.y - frame.top}px`;
      block.append(dot);
    };
    addEventListener("mousemove", follow);
    addEventListener("mouseup", finish, { once: true });
  });
}
