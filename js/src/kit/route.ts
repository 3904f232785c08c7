// Where the visitor is. It all lies after the #, which never reaches a server's log.

import { useEffect, useState } from "preact/hooks";
import { replaceAddress } from "./back";

const current = () => location.hash.replace(/^#\/?/, "").split("?")[0]?.split("/") ?? [];

/** The parts of the address after `#/`. */
export function useRoute(): string[] {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function go(path: string) {
  location.hash = `#/${path}`;
}

/** Like `go`, but the Back button skips the place that is left. */
export function goInstead(path: string) {
  replaceAddress(`#/${path}`);
}

/** Call it before a wait. It gives a test of whether the visitor is still in the same place. */
export function notePlace(): () => boolean {
  const address = location.hash;
  return () => location.hash === address;
}

export function useTitle(title: string | undefined) {
  useEffect(() => {
    if (!title) return;
    document.title = `${title} · Lore`;
    return () => {
      document.title = "Lore";
    };
  }, [title]);
}
