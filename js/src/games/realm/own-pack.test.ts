import { expect, test } from "vitest";
import { stubStorage } from "../../kit/storage.stub";
import { ownPack } from "./own-pack";

test("version 1 is read from a key of this game's own", () => {
  const { storage } = stubStorage();
  storage["lore-widgets:pack"] = '{"version":1,"name":"Lore","tables":{},"rewards":[]}';
  storage["lore-widgets:pack:arthurs-realm"] =
    '{"version":1,"name":"Mine","tables":{},"rewards":[]}';
  expect(ownPack.get()?.name).toBe("Mine");
});
