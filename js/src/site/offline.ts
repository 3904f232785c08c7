// Having the service worker store the site, so that it opens with no network.

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 600_000;

/** One failed download fails the whole install, so it is tried until it holds, ever more rarely. */
export async function keepForOffline(wait = FIRST_WAIT_MS) {
  if (!navigator.serviceWorker) return;
  const site = await navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  if (!site?.active) setTimeout(keepForOffline, wait, Math.min(2 * wait, LONGEST_WAIT_MS));
}
