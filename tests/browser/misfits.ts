/** Runs in the page. What is cut off, lies on something else, or is too small, on the top screen. */
export function misfits() {
  const top = [".sheet", ".outcome", ".start", ".hud", ".versus", ".match", ".review", "body"]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
  // Where room is short, some labels are left to screen readers, as `.unseen` is.
  const isClippedAway = (node) => getComputedStyle(node).clipPath.startsWith("inset");
  const all = (selector) =>
    [...top.querySelectorAll(selector)].filter(
      (node) =>
        node.checkVisibility({ visibilityProperty: true }) &&
        !isClippedAway(node.parentElement) &&
        !node.closest(".unseen, .lesson, .card-art"),
    );
  const name = (node) => node.ariaLabel ?? (node.textContent.trim().slice(0, 20) || node.className);
  const box = (node) => node.getBoundingClientRect();
  const scrollerOf = (node) =>
    node === null || getComputedStyle(node).overflowY === "auto"
      ? node
      : scrollerOf(node.parentElement);
  const across = (inner, outer) => inner.left > outer.left - 1 && inner.right < outer.right + 1;
  const down = (inner, outer) => inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const found = [];

  const controls = all("button, input, select, a, summary");
  for (const control of controls) {
    if (Math.min(box(control).width, box(control).height) < 43.5) {
      found.push(`small: ${name(control)}`);
    }
  }

  const texts = all("*").filter((node) =>
    [...node.childNodes].some((child) => child instanceof Text && child.data.trim() !== ""),
  );
  for (const text of texts) {
    if (Number.parseFloat(getComputedStyle(text).fontSize) < 10) {
      found.push(`tiny: ${name(text)}`);
    }
    const holder = text.closest(".button, .stat, label, .line, .chart, .sheet, .outcome-card");
    // A tool's count stands on its corner.
    if (holder !== null && !text.matches(".tool b") && !across(box(text), box(holder))) {
      found.push(`spills: ${name(text)}`);
    }
  }

  for (const node of [...controls, ...texts, ...all(".stat")]) {
    const scroller = scrollerOf(node);
    const inSight = scroller ? across(box(node), box(scroller)) : down(box(node), screen);
    if (!inSight || !across(box(node), screen)) {
      found.push(`cut: ${name(node)}`);
    }
  }

  // A card leaves a gap for its Daily link, and a long menu scrolls under its last button.
  const solids = all("button, a:not(.card), .stat, .preview, h1, h2").filter(
    (node) => getComputedStyle(node).position !== "sticky" && !node.matches("#home h1"),
  );
  for (const [index, one] of solids.entries()) {
    for (const other of solids.slice(0, index)) {
      const [a, b] = [box(one), box(other)];
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (width > 1 && height > 1 && scrollerOf(one) === scrollerOf(other)) {
        found.push(`overlaps: ${name(one)}, ${name(other)}`);
      }
    }
  }
  return found;
}
