import { expect, test } from "vitest";
import { stubStorage } from "../kit/storage.stub";
import { NO_PROGRESS } from "./progress";
import { handIn, KEY, keepResult, keptResults } from "./results";

const MISSED = { attempts: 2, hints: 1, stars: 0, wrong: ["1/3", "0,5"] };
const VERSION_1 =
  '{"version":1,"source":"00112233aabbccdd","name":"Ada","results":' +
  '{"week3.ipynb/The odds":{"attempts":2,"hints":1,"stars":0,"wrong":["1/3","0,5"]}}}';

test("version 1 is read, and written back the same", () => {
  const { storage } = stubStorage({ [KEY]: VERSION_1 });
  expect(handIn("Ada", NO_PROGRESS).results).toEqual({ "week3.ipynb/The odds": MISSED });
  expect(storage[KEY]).toBe(VERSION_1);
});

test("stars from before results were kept are handed in too, from the same source each time", () => {
  stubStorage();
  const first = handIn("Ada", { ...NO_PROGRESS, stars: { "1/Move": 2 } });
  expect(first.results).toEqual({ "1/Move": { attempts: 0, hints: 0, stars: 2, wrong: [] } });
  expect(handIn("Ada", NO_PROGRESS).source).toBe(first.source);
});

test("a tab that is behind takes nothing away", () => {
  stubStorage({ [KEY]: VERSION_1 });
  keepResult("week3.ipynb/The odds", { attempts: 1, hints: 0, stars: 0, wrong: ["7"] });
  expect(keptResults().results["week3.ipynb/The odds"]).toEqual(MISSED);
});
