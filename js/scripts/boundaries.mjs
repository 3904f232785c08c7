// Fails if an import crosses a boundary. Shared code reaches a game only through games/index.ts.

import { readdir, readFile } from "node:fs/promises";
import { posix, sep } from "node:path";

/** A folder may import itself, and those before it. No game may import another. */
const LAYERS = [
  "generated",
  "kit",
  "coach",
  "packs",
  "table",
  "learn",
  "games",
  "app",
  "site",
  "entries",
];

/** The game that a file belongs to, if any. */
function gameOf(path, games) {
  const [layer, name] = path.split("/");
  return ["games", "generated"].includes(layer) && games.includes(name) ? name : null;
}

function fault(from, to, games) {
  const [ours, theirs] = [gameOf(from, games), gameOf(to, games)];
  const layer = (path) => LAYERS.indexOf(path.split("/")[0]);
  if (layer(from) < 0) return "its folder is not among the layers";
  if (layer(to) > layer(from)) return "imports must run down the layers";
  if (ours && to === "games") return "a game may not import the list of games";
  if (!theirs || theirs === ours || from === "generated/services.ts") return null;
  return from === "games/index.ts" && to.endsWith("/manifest") ? null : `that belongs to ${theirs}`;
}

const games = await readdir("src/games");
for (const file of await readdir("src", { recursive: true })) {
  if (!/\.tsx?$/.test(file)) continue;
  const from = file.replaceAll(sep, "/");
  for (const [, path] of (await readFile(`src/${from}`, "utf8")).matchAll(
    /"(\.\.?(?:\/[^"]*)?)"[;)]/g,
  )) {
    const why = fault(from, posix.join(posix.dirname(from), path), games);
    if (why) console.error(`src/${from} may not import ${path}: ${why}.`);
    if (why) process.exitCode = 1;
  }
}
