// Shows in #last what the page was last sent.
const show = (text) => (document.querySelector("#last").textContent = text);

addEventListener("click", ({ target, pointerType }) => {
  if (target.dataset.cell) target.dataset.mark = pointerType === "touch" ? "o" : "x";
  show(`click ${target.id}`);
});
addEventListener("contextmenu", (event) => {
  event.preventDefault();
  event.target.dataset.mark = "bomb";
});
addEventListener("pointerdown", ({ target }) => {
  const held = setTimeout(() => (target.dataset.held = "yes"), 500);
  addEventListener("pointerup", () => clearTimeout(held), { once: true });
});
addEventListener("keydown", (event) => show(`key ${event.key} ctrl=${event.ctrlKey} shift=${event.shiftKey}`));
addEventListener("change", async ({ target }) => show(`change ${(await target.files?.[0].text()) ?? target.value}`));

setTimeout(() => (document.documentElement.dataset.ready = ""), 50);
