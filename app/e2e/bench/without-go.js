// Swaps the page for a copy that Go neither knows of nor listens to. A press
// moves its one mark, by a few lines of script.

const copy = document.documentElement.cloneNode(true);
copy.querySelectorAll("script").forEach((script) => script.remove());
document.open(); // Which also drops every listener on the window.
document.write(`<!doctype html>${copy.outerHTML}`);
document.close();

document.querySelector(".grid").addEventListener("click", ({ target }) => {
  const square = target.closest("button");
  document.querySelector("[data-cell] > .pressed")?.remove();
  square.setAttribute("data-mark", square.dataset.mark);
  square.insertAdjacentHTML("beforeend", '<svg class="art art-x pressed"><use href="#art-x"/></svg>');
});
