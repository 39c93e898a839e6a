/* exported stopwatch */

// Times a press, from the moment that the device reported it to the end of the
// first frame that paints a changed mark.

const stopwatch = {
  /** @type {Promise<{millis: number, thinking: boolean}> | undefined} */
  lap: undefined,

  /**
   * Picks a match of selector, starts a lap, and returns where to press.
   * @param {string} selector
   * @param {number} share Which match, from 0 up to 1.
   */
  async aim(selector, share) {
    const matches = document.querySelectorAll(selector);
    const target = matches[Math.floor(share * matches.length)];
    target.scrollIntoView({ block: "nearest", behavior: "instant" });
    // Presses come at a quick player's pace, and at any point between two frames.
    await new Promise((resolve) => setTimeout(resolve, 150 + 17 * Math.random()));
    this.lap = this.time();
    const box = target.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  },

  async time() {
    /** @type {Event} */
    const click = await new Promise((resolve) => addEventListener("click", resolve, { capture: true, once: true }));
    const thinking = document.querySelector(".thinking") !== null;
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector(".grid"), { subtree: true, attributeFilter: ["data-mark"] });
    });
    // This reports just before the next paint, even if that frame's callbacks have begun.
    await new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body);
    });
    // So that frame is painted when anything else runs: an urgent task, or the next frame, which Chromium may put first.
    await Promise.race([scheduler.postTask(() => {}, { priority: "user-blocking" }), new Promise(requestAnimationFrame)]);
    const millis = performance.now() - click.timeStamp;
    // The rest of the page follows a frame later, and the next press is aimed at that.
    await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise(requestAnimationFrame);
    return { millis, thinking };
  },
};
