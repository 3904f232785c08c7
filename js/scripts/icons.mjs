// Emblems from game-icons.net, each reduced to the path data of a 512 by 512 picture.

import { createRequire } from "node:module";
import { optimize } from "svgo";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
const paths = new Map();

export function iconPath(name) {
  if (!icons[name]) throw new Error(`game-icons has no icon called ${name}`);
  if (!paths.has(name)) {
    // Whole-number coordinates halve the size, and are finer than a pixel on any card.
    const svg = `<svg viewBox="0 0 512 512">${icons[name].body}</svg>`;
    const { data } = optimize(svg, { floatPrecision: 0 });
    paths.set(name, [...data.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0"));
  }
  return paths.get(name);
}

/** Lets a module say `import sword from "icon:broadsword"`, so only the icons used are bundled. */
export const iconPlugin = {
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^icon:/ }, ({ path }) => ({ path, namespace: "icon" }));
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({
      contents: iconPath(path.slice("icon:".length)),
      loader: "text",
    }));
  },
};
