// The files of the site's edition, which all lie in one folder.

export const beside = (name: string) => new URL(name, import.meta.url).href;

/** Replaces the copies that the browser keeps, in case one is damaged. */
export function fetchAgain(...names: string[]) {
  for (const name of names) {
    const fresh = fetch(beside(name), { cache: "reload" });
    fresh.then((reply) => reply.blob()).catch(console.warn);
  }
}
