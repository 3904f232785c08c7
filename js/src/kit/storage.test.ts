import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { stubStorage } from "./storage.stub";

const KEY = "lore-widgets:note";

/** An entry as a new tab has it. */
async function open() {
  vi.resetModules();
  const { stored, everyTab } = await import("./storage");
  return { note: stored(KEY, v.object({ words: v.string() }), null), everyTab };
}

test("an entry is the same object until it changes", async () => {
  const { storage } = stubStorage({ [KEY]: '{"version":1,"words":"a"}' });
  const { note } = await open();
  expect(note.get()).toBe(note.get());
  storage[KEY] = '{"version":1,"words":"b"}';
  expect(note.get()).toEqual({ words: "b" });
});

test.each([{ words: "mine" }, null])("a newer version's entry outlasts %j", async (value) => {
  const { storage } = stubStorage({ [KEY]: '{"version":2}' });
  const { note, everyTab } = await open();
  note.set(value);
  expect([note.get(), storage[KEY]]).toEqual([value, '{"version":2}']);
  expect([...everyTab.troubles]).toEqual(["newer"]);
});

test("a browser without storage holds it in memory, and says so", async () => {
  stubStorage();
  vi.stubGlobal("localStorage", undefined);
  const { note, everyTab } = await open();
  note.set({ words: "mine" });
  expect([note.get(), everyTab.isSaved(KEY)]).toEqual([{ words: "mine" }, false]);
  expect([...everyTab.troubles]).toEqual(["blocked"]);
});

test("what the released pad set aside can still be saved", async () => {
  stubStorage({ "lore-widgets:pad:damaged:sheet:5": "half a sheet" });
  expect((await open()).everyTab.setAside()).toContain("half a sheet");
});
