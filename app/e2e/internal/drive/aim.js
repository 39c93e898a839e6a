/* exported aim */

/**
 * Finds where a pointer must go to hit an element, scrolling to it if need be.
 * Throws the reason if a person could not hit it just now.
 * @param {HTMLElement & {labels?: NodeListOf<HTMLElement>}} element
 */
async function aim(element) {
  /** @param {Element} target */
  const centre = (target) => {
    const box = target.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };

  let obstacle = "it is not visible";
  // A styled radio or checkbox is often hidden, and pressed through its label.
  for (const target of [element, ...(element.labels ?? [])]) {
    if (!target.checkVisibility({ visibilityProperty: true })) continue;
    target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });

    await new Promise(requestAnimationFrame);
    const before = centre(target);
    await new Promise(requestAnimationFrame);
    const point = centre(target);
    if (Math.hypot(point.x - before.x, point.y - before.y) > 1) throw "it keeps moving";

    const hit = document.elementFromPoint(point.x, point.y);
    if (target.contains(hit)) return point;
    // A square that lets presses fall through can still be pressed, to no effect.
    if (target.matches("[data-cell]") && hit?.contains(target) && getComputedStyle(target).pointerEvents === "none") {
      return point;
    }
    obstacle = hit ? `it is covered by ${hit.outerHTML.slice(0, 120)}` : "it is off the screen";
  }
  throw obstacle;
}
