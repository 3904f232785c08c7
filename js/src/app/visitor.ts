const KEY = "lore-widgets.visitor.v1";
const SECRET = /^[0-9a-f]{64}$/;

/** The secret by which this browser holds its games and seats. */
export function visitorSecret(storage: () => Pick<Storage, "getItem" | "setItem">): {
  secret: string;
  kept: boolean;
} {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const stored = storage().getItem(KEY) ?? "";
    if (SECRET.test(stored)) return { secret: stored, kept: true };
    storage().setItem(KEY, fresh);
    return { secret: fresh, kept: true };
  } catch {
    return { secret: fresh, kept: false };
  }
}
