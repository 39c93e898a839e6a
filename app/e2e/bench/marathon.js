/* exported marathon */

// Plays games from inside the page, as fast as it draws them.

const marathon = {
  /** @type {WebAssembly.Memory | undefined} */
  memory: undefined,

  /**
   * Plays a game to its end at random, and starts the next.
   * @param {string} openSquare Selects the squares that can be played.
   * @param {string} restart Selects the button for the next game.
   */
  async play(openSquare, restart) {
    /** @param {string} selector */
    const press = (selector) => {
      /** @type {NodeListOf<HTMLElement>} */
      const matches = document.querySelectorAll(selector);
      const redrawn = this.redrawn();
      matches[Math.floor(Math.random() * matches.length)].click();
      return redrawn;
    };
    while (document.querySelector('#status[data-outcome="playing"]')) {
      await (document.querySelector(".thinking") ? this.redrawn() : press(openSquare));
    }
    await press(restart);
  },

  redrawn() {
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, attributeFilter: ["data-mark"] });
    });
  },
};

// The loader keeps its instance to itself.
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, self, args) {
    const instance = await Reflect.apply(instantiate, self, args);
    marathon.memory = instance.exports.mem;
    return instance;
  },
});
