// The height at which to swipe sideways: on the largest thing that slides, which is seldom in the middle of the screen.
(middle) => {
  const all = (root) => [...root.querySelectorAll("*")].flatMap((node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
  const slides = (node) => node.scrollWidth > node.clientWidth + 40 && node.clientWidth > innerWidth / 2
    && node.childElementCount && getComputedStyle(node).overflowX !== "visible";
  const boxes = all(document.body).filter(slides).map((node) => node.getBoundingClientRect());
  const rows = boxes.map(({ top, bottom }) => [Math.max(top, 0), Math.min(bottom, innerHeight)]).filter(([top, bottom]) => bottom - top > 24);
  const [top, bottom] = rows.sort((one, other) => other[1] - other[0] - (one[1] - one[0]))[0] ?? [middle, middle];
  return top <= middle && middle <= bottom ? middle : (top + bottom) / 2;
}
