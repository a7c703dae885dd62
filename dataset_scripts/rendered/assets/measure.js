// Returns, for each marked node that a person can see whole, its box and its nearest marked ancestor.
async () => {
  const pictures = [...document.querySelectorAll("[data-photo]")].map((node) => {
    const image = new Image();
    image.src = node.dataset.photo;
    return image.decode();
  });
  document.body.getBoundingClientRect(); // Layout starts the fonts loading.
  await Promise.all([document.fonts.ready, ...pictures]);

  const isOnTop = (node, x, y) => node.contains(document.elementFromPoint(x, y));
  return [...document.querySelectorAll("[data-node]")].flatMap((node) => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const probes = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];
    const isWhole = probes.every(([x, y]) => isOnTop(node, left + x * width, top + y * height));
    if (width < 4 || height < 4 || !isWhole) return [];
    return [{
      index: Number(node.dataset.node),
      parent: Number(node.parentElement.closest("[data-node]")?.dataset.node ?? -1),
      box: [Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth), Math.min(bottom, innerHeight)],
      isCutShort: node.scrollWidth > node.clientWidth + 1,
    }];
  });
}
