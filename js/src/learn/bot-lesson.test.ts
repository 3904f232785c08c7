import { expect, test } from "vitest";
import { stubStorage } from "../kit/storage.stub";
import { storedBots } from "./bot-lesson";

test("code of version 1 opens", () => {
  stubStorage({
    "lore-widgets.bots":
      '{"version":1,"code":{"Tell moves apart":"bot = max\\n"},"solved":["A bot is a function"]}',
  });
  expect(storedBots.get()).toEqual({
    code: { "Tell moves apart": "bot = max\n" },
    solved: ["A bot is a function"],
  });
});
