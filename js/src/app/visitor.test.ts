import { expect, test } from "vitest";
import { visitorSecret } from "./visitor";

function storageOf(entries: Record<string, string>) {
  return () => ({
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(entries, { [key]: value }),
  });
}

test("a secret stored by version 1 is still used", () => {
  const secret = "0f".repeat(32);
  expect(visitorSecret(storageOf({ "lore-widgets.visitor.v1": secret })).secret).toBe(secret);
});

test("each browser makes its own secret, once", () => {
  const browser = storageOf({ "lore-widgets.visitor.v1": "damaged" });
  const first = visitorSecret(browser);
  expect(first.secret).toMatch(/^[0-9a-f]{64}$/);
  expect(visitorSecret(browser)).toEqual(first);
  expect(visitorSecret(storageOf({}))).not.toEqual(first);
});

test("a browser that stores nothing still gets a secret", () => {
  const { secret, kept } = visitorSecret(() => {
    throw new Error("Access is denied");
  });
  expect([secret.length, kept]).toEqual([64, false]);
});
