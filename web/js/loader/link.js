// Moves a linked game out of the address, where broken percent-encoding would
// panic go-app, and keeps it until Go asks.

let pendingLink = "";

/** @returns {boolean} Whether there is a link that may hold a game. */
export function hasLink() {
  return [pendingLink, location.hash].some((fragment) => !/^#?(lang=[\w-]*)?$/i.test(fragment));
}

/** @returns {boolean} Whether the address had a fragment. */
export function captureLink() {
  const { href } = location;
  const mark = href.indexOf("#");
  if (mark < 0) {
    return false;
  }
  pendingLink = href.slice(mark + 1);
  history.replaceState(history.state, "", href.slice(0, mark));
  return true;
}

/** @returns {string} The raw fragment, or "" if there is none. */
export function takeLink() {
  const link = pendingLink;
  pendingLink = "";
  return link;
}
