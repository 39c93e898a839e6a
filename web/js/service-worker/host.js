// Finds out what has become of the host since this worker was installed.

/* global BUILD */

const hostPatience = 5000;

export const onThisMachine = /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(location.hostname);

/**
 * Asks the host for this very script. Nothing is known of a host that is
 * unreachable or failing, and a preview is one that builds from the sources.
 * @returns {Promise<"present" | "preview" | "missing" | "unknown">}
 */
export async function askHost() {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), hostPatience);
  let response;
  try {
    response = await fetch(location.href, { cache: "no-store", redirect: "manual", signal: patience.signal });
    await response.body?.cancel();
  } catch {
    return "unknown";
  } finally {
    clearTimeout(timer);
  }
  const { ok, status, headers } = response;
  if (ok && /script/.test(headers.get("Content-Type"))) {
    return headers.has(BUILD.previewHeader) ? "preview" : "present";
  }
  // Many projects answer any address with their page. A redirect or a refusal
  // from a real host may be no more than a login that has expired.
  return ok || status === 404 || status === 410 || (onThisMachine && status < 500) ? "missing" : "unknown";
}
