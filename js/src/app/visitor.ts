import * as v from "valibot";
import { everyTab, stored, TEXT } from "../kit/storage";
import { formOf } from "./site";

const KEY = "lore-widgets.visitor.v1";
const Secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const storedSecret = stored(KEY, Secret, null, { layout: TEXT });

/**
 * The secret by which this browser holds its games and seats, and whether it is in storage.
 * `backup` stands in for one that the browser has erased.
 */
export function visitorSecret(backup?: string): { secret: string; kept: boolean } {
  const secret = storedSecret.get() ?? backup ?? newSecret();
  storedSecret.set(secret);
  return { secret, kept: everyTab.isSaved(KEY) };
}

/** The secret in this browser's cookie, which the server has written into the page. */
export const secretFromCookie = () =>
  document.querySelector<HTMLMetaElement>('meta[name="lore-visitor"]')?.content;

/** Has the server set or renew that cookie. Resolves to whether it did. */
export function keepInCookie(secret: string): Promise<boolean> {
  return fetch("visitor", { method: "POST", body: formOf({ secret }) }).then(
    (reply) => reply.status === 204,
    () => false,
  );
}

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
