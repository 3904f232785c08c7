// Back closes an open dialog, or a game's review, before it leaves the page.
//
// Opening a dialog adds a spare entry to the history, at the same address, for Back to use up. A
// dialog that is closed some other way leaves the entry there, since taking it off would race with
// any link that was followed. Back then passes over it.

const SPARE = "lore-widgets:dialog";

/** What closes each open dialog, the foremost last. */
const closers: (() => void)[] = [];
let enabled = false;
/** The address of the spare entry, while that is where the browser is. */
let spareAt: string | null = null;
let replacement: string | null = null;

/** For a page that is ours alone. In a notebook, the history is the host's. */
export function closeDialogsOnBack() {
  enabled = true;
  noteEntry();
  addEventListener("popstate", arrive);
}

/** Has Back call `close` until the function returned is called. */
export function onBack(close: () => void): () => void {
  closers.push(close);
  keepSpare();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Like `location.replace`, but what is replaced is the page's own entry, and not its spare. */
export function replaceAddress(url: string) {
  if (spareAt === null) return location.replace(url);
  if (replacement === null) history.back();
  replacement = url;
}

function arrive() {
  const leftSpare = spareAt === location.href && history.state !== SPARE;
  const [url, close] = [replacement, closers.at(-1)];
  replacement = null;
  noteEntry();
  if (url !== null) location.replace(url);
  else if (leftSpare && !close) history.back();
  else if (leftSpare) {
    close?.();
    setTimeout(keepSpare); // Another may lie beneath it, or it may have asked a question instead.
  }
}

function keepSpare() {
  if (!enabled || !closers.length || spareAt !== null) return;
  history.scrollRestoration = "manual"; // Or Back would also scroll to where the page is now.
  history.pushState(SPARE, "");
  noteEntry();
}

function noteEntry() {
  spareAt = history.state === SPARE ? location.href : null;
}
