// Moves a linked game out of the address, where broken percent-encoding would
// panic go-app, and keeps it until Go asks. Go may put a friend's link back.

let pendingLink = "";
let keptLink = "";

/** @returns {boolean} Whether there is a link that may hold a game. */
export function hasLink() {
  return [pendingLink, location.hash].some((fragment) => !/^#?(lang=[\w-]*)?$/i.test(fragment));
}

/** @returns {boolean} Whether the address had a new fragment. */
export function captureLink() {
  const { href } = location;
  const mark = href.indexOf("#");
  if (mark < 0) {
    return false;
  }
  // Back from a dialog comes to an entry that Go has already counted.
  const isNew = href.slice(mark + 1) !== keptLink || history.state === null;
  if (isNew) {
    pendingLink = href.slice(mark + 1);
  }
  history.replaceState(history.state, "", href.slice(0, mark));
  return isNew;
}

/** @param {string} link The fragment for the address to end in, or "" for none. */
export function keepLink(link) {
  keptLink = link;
  if (!pendingLink && location.hash.slice(1) !== link) {
    history.replaceState(history.state, "", location.pathname + location.search + (link && `#${link}`));
  }
}

/** @returns {string} The raw fragment, or "" if there is none. */
export function takeLink() {
  const link = pendingLink;
  pendingLink = "";
  return link;
}
