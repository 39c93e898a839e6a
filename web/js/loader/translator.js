// Lets the browser translate the page without freezing it. A translator swaps
// text nodes for nodes of its own, while go-app goes on writing to the ones it
// made. So the swap is undone just before go-app touches a node that it took
// out, and the translator then finds new text to translate.

/**
 * For each node taken out, the changes to its parent's children that came with that.
 * Go's own removals land here too, but Go never touches those nodes again.
 * @type {WeakMap<Node, MutationRecord[]>}
 */
const swapOf = new WeakMap();

const swapWatcher = new MutationObserver(noteSwaps);

/** @param {MutationRecord[]} records */
function noteSwaps(records) {
  for (const parent of new Set(records.map(({ target }) => target))) {
    const swap = records.filter(({ target }) => target === parent);
    const removed = swap.flatMap(({ removedNodes }) => [...removedNodes]);
    if (removed.some((node) => node instanceof Text || node.nodeName === "FONT")) {
      removed.forEach((node) => guardNode(node, swap));
      guardParent(parent);
    }
  }
}

/**
 * @param {Node} node
 * @param {MutationRecord[]} swap
 */
function guardNode(node, swap) {
  swapOf.set(node, swap);
  if (node instanceof Text) {
    Object.defineProperty(node, "nodeValue", {
      configurable: true,
      get: () => node.data,
      set(text) {
        putBack(node);
        node.data = text;
      },
    });
  }
}

/** @param {Node} parent */
function guardParent(parent) {
  parent.removeChild = (child) => Node.prototype.removeChild.call(parent, putBack(child));
  parent.replaceChild = (next, child) => Node.prototype.replaceChild.call(parent, next, putBack(child));
}

/**
 * Undoes the swap that took node out of its parent, if there was one.
 * @param {Node} node
 * @returns {Node} The same node.
 */
function putBack(node) {
  noteSwaps(swapWatcher.takeRecords());
  undoSwap(node);
  swapWatcher.takeRecords();
  return node;
}

/** @param {Node} node */
function undoSwap(node) {
  const swap = swapOf.get(node) ?? [];
  if (node.parentNode === swap[0]?.target) {
    return;
  }
  for (const { target, addedNodes, removedNodes, previousSibling } of swap.splice(0).reverse()) {
    // A stand-in may have been swapped in its turn, as for another language.
    addedNodes.forEach(undoSwap);
    const afterPrevious = previousSibling?.parentNode === target ? previousSibling.nextSibling : target.firstChild;
    const place = addedNodes[0]?.parentNode === target ? addedNodes[0] : afterPrevious;
    removedNodes.forEach((original) => target.insertBefore(original, place));
    addedNodes.forEach((standIn) => /** @type {ChildNode} */ (standIn).remove());
  }
}

export function watchTranslator() {
  swapWatcher.observe(document.body, { childList: true, subtree: true });
}
