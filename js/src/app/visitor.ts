import { text, unless } from "../kit/shape";
import { everyTab, stored, TEXT } from "../kit/storage";

const KEY = "lore-widgets.visitor.v1";
const Secret = unless(text, (secret) => !/^[0-9a-f]{64}$/.test(secret) && "is no secret");
const storedSecret = stored(KEY, Secret, null, { layout: TEXT });

/** The secret by which this browser holds its games and seats, and whether it will last. */
export function visitorSecret(): { secret: string; kept: boolean } {
  const secret = storedSecret.get() ?? newSecret();
  storedSecret.set(secret);
  return { secret, kept: everyTab.isSaved(KEY) };
}

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
