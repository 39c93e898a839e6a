// Remembers since when the site is missing from its host. A deployment or a
// maintenance page hides it for a while, and must not cost the offline copy.

import { cacheName, openCache } from "./store.js";

const longAbsence = 14 * 24 * 60 * 60 * 1000;

// It is kept with this version's files, so an update starts afresh.
const absenceNote = `${location.href}?missing-since`;

/** @returns {Promise<number | undefined>} */
async function missingSince() {
  return (await caches.match(absenceNote, { cacheName }))?.json();
}

/** @returns {Promise<boolean>} */
export async function isLongAbsent() {
  const since = await missingSince().catch(() => undefined);
  return since !== undefined && Date.now() - since >= longAbsence;
}

export async function noteAbsence() {
  if ((await missingSince()) === undefined) {
    await (await openCache()).put(absenceNote, new Response(String(Date.now())));
  }
}

export async function forgetAbsence() {
  if ((await missingSince()) !== undefined) {
    await (await openCache()).delete(absenceNote);
  }
}
