// Bundles each entry, with its styles inside it, and the emblems that the packs name.
// src/entries/app.tsx becomes app.js, and src/games/lore/entries/hand.tsx becomes lore-hand.js.

import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, parse, resolve, sep } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { build } from "esbuild";
import { iconPath, iconPlugin } from "./scripts/icons.mjs";

const GAMES = "../lore_widgets/games";
const STATIC = "../lore_widgets/static";

const OPTIONS = {
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  charset: "utf8",
  loader: { ".woff2": "base64" },
  plugins: [iconPlugin],
};

async function bundle(entry) {
  const { dir, name } = parse(entry);
  const game = dir.split(sep).at(-2);
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [join("src", entry)],
    outdir: STATIC,
    write: false,
  });
  const output = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  const code = output(".js").replaceAll("BUNDLED_STYLES", () => JSON.stringify(output(".css")));
  await writeFile(join(STATIC, game ? `${game}-${name}.js` : `${name}.js`), code);
  if (name === "app" && !game) await bundleInParts(entry, output(".css"));
}

/** For the server: a file for each `import()`. The styles stay whole, and so keep their order. */
async function bundleInParts(entry, styles) {
  await build({
    ...OPTIONS,
    entryPoints: [join("src", entry)],
    outdir: join(STATIC, "served"),
    splitting: true,
    plugins: [...OPTIONS.plugins, importingTheApp(entry)],
    chunkNames: "parts/[name]-[hash]",
    loader: { ...OPTIONS.loader, ".css": "empty" },
    define: { BUNDLED_STYLES: JSON.stringify(styles) },
  });
}

/**
 * esbuild makes a file for each mix of parts that share some code. With every part importing all of
 * the app, its code is one file and not ten, each of which would be a request as the page opens.
 */
function importingTheApp(entry) {
  const line = `import ${JSON.stringify(resolve("src", entry))};`;
  const load = async ({ path }) => ({ contents: line + (await readFile(path)), loader: "ts" });
  return {
    name: "parts",
    setup: ({ onLoad }) => onLoad({ filter: /\b(screens|tools)\.ts$/ }, load),
  };
}

async function writeEmblems() {
  const sheets = (await readdir(GAMES, { recursive: true })).filter((f) => f.endsWith(".csv"));
  const emblems = {};
  for (const sheet of sheets.sort()) {
    for (const { emblem } of parseCsv(await readFile(join(GAMES, sheet)), { columns: true })) {
      if (emblem) emblems[emblem] = iconPath(emblem);
    }
  }
  await writeFile(join(STATIC, "emblems.json"), JSON.stringify(emblems));
}

await rm(STATIC, { recursive: true, force: true });
await mkdir(STATIC);
const sources = await readdir("src", { recursive: true });
await Promise.all(sources.filter((file) => basename(dirname(file)) === "entries").map(bundle));
await writeEmblems(); // Last, as the Makefile takes it to mean that all is built.
