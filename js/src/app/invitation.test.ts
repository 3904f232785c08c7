import { expect, test } from "vitest";
import { tableRoute } from "./invitation";

test.each([
  [" bcd-f23 ", "table/BCDF23"],
  ["http://192.168.1.7:8866/#/table/BCDF23", "table/BCDF23"],
  ["Join us: https://example.org/lore/?from=chat#/table/bcdf23. See you!", "table/BCDF23"],
  ["https://example.org/#/screen/BCDF23", "table/BCDF23"],
  ["https://example.org/#/table/BCDF23/0a1b2c", "table/BCDF23/0a1b2c"],
  ["https://example.org/#/learn", null],
  [" - ", null],
])("%s leads to %s", (typed, route) => expect(tableRoute(typed)).toBe(route));
