// The screenshot with its boxes. Boxes are [x1, y1, x2, y2] in the image's own pixels.

// In pixels of the page. A shorter or a flatter move is a click that slipped.
const [SHORTEST_DRAG, THINNEST_DRAG] = [12, 3];

class Picture {
  constructor(frame, { onClick, onDrag }) {
    this.image = frame.querySelector("img");
    this.boxes = frame.querySelector(".boxes");
    let start = null;
    let isDrag = false;
    frame.onpointerdown = (event) => {
      if (event.button !== 0) return;
      event.preventDefault(); // an open editor keeps the focus
      frame.setPointerCapture(event.pointerId);
      [start, isDrag] = [event, false];
    };
    frame.onpointermove = (event) => {
      if (!start) return;
      const sides = [event.clientX - start.clientX, event.clientY - start.clientY].map(Math.abs);
      if (Math.hypot(...sides) < SHORTEST_DRAG || Math.min(...sides) < THINNEST_DRAG) return;
      isDrag = true;
      onDrag(this.boxBetween(start, event));
    };
    frame.onpointerup = () => {
      if (start && !isDrag) onClick(this.pointOf(start));
    };
    frame.onlostpointercapture = () => (start = null);
  }

  async load(source) {
    this.image.src = source;
    await this.image.decode();
  }

  clear() {
    this.image.removeAttribute("src");
  }

  pointOf(event) {
    const { left, top, width, height } = this.image.getBoundingClientRect();
    const scaled = (share, size) => Math.round(Math.min(Math.max(share, 0), 1) * size);
    return [
      scaled((event.clientX - left) / width, this.image.naturalWidth),
      scaled((event.clientY - top) / height, this.image.naturalHeight),
    ];
  }

  boxBetween(start, end) {
    const [[x1, y1], [x2, y2]] = [this.pointOf(start), this.pointOf(end)];
    return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
  }

  draw(items, chosenBoxes) {
    const marks = items.filter((item) => item.box).map((item) => this.mark(item.box, item.state));
    const chosen = chosenBoxes.map((box) => this.mark(box, "waiting", "chosen"));
    this.boxes.replaceChildren(...marks, ...chosen);
  }

  mark([x1, y1, x2, y2], state, className = "") {
    const mark = make("div", { className });
    const across = (pixels) => `${(100 * pixels) / this.image.naturalWidth}%`;
    const down = (pixels) => `${(100 * pixels) / this.image.naturalHeight}%`;
    Object.assign(mark.style, { left: across(x1), top: down(y1), width: across(x2 - x1), height: down(y2 - y1) });
    mark.dataset.state = state;
    return mark;
  }

  // What is inside a box, to be read beside its label.
  crop([x1, y1, x2, y2]) {
    const [width, height] = [Math.max(x2 - x1, 1), Math.max(y2 - y1, 1)];
    const scale = Math.min(1, 320 / width, 88 / height);
    const canvas = make("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    canvas.getContext("2d").drawImage(this.image, x1, y1, width, height, 0, 0, canvas.width, canvas.height);
    return canvas;
  }
}

const area = ([x1, y1, x2, y2]) => Math.max(x2 - x1, 0) * Math.max(y2 - y1, 0);

function iou(one, other) {
  const shared = area(one.map((side, at) => (at < 2 ? Math.max : Math.min)(side, other[at])));
  return shared / (area(one) + area(other) - shared);
}

function smallestAt(items, [x, y]) {
  const under = items.filter(({ box }) => box && box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3]);
  return under.sort((one, other) => area(one.box) - area(other.box))[0];
}
