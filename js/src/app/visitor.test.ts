import { expect, test, vi } from "vitest";
import { stubStorage } from "../kit/storage.stub";
import { visitorSecret } from "./visitor";

test("a secret stored by version 1 is still used", () => {
  const secret = "0f".repeat(32);
  stubStorage({ "lore-widgets.visitor.v1": secret });
  expect(visitorSecret()).toEqual({ secret, kept: true });
});

test("each browser makes its own secret, once", () => {
  stubStorage({ "lore-widgets.visitor.v1": "damaged" });
  const first = visitorSecret();
  expect(first.secret).toMatch(/^[0-9a-f]{64}$/);
  expect(visitorSecret()).toEqual(first);
  stubStorage();
  expect(visitorSecret()).not.toEqual(first);
});

test("the cookie's secret replaces one that was erased, and no other", () => {
  const [own, backup] = ["0f".repeat(32), "e1".repeat(32)];
  stubStorage({ "lore-widgets.visitor.v1": own });
  expect(visitorSecret(backup).secret).toBe(own);
  stubStorage();
  expect([visitorSecret(backup).secret, visitorSecret().secret]).toEqual([backup, backup]);
});

test("a browser that stores nothing still gets a secret", () => {
  vi.stubGlobal("localStorage", undefined);
  const { secret, kept } = visitorSecret();
  expect([secret.length, kept]).toEqual([64, false]);
});
