// Keeping the app's snapshot up to date from the patches of `lore_widgets/app/patches.py`.

import { useLayoutEffect, useState } from "preact/hooks";
import { useModel } from "../kit/kernel";

export type Patch =
  { to: unknown } | { at: Record<string, Patch> } | { drop: number; add: unknown[] };

/** A new value, which shares with the old one whatever the patch leaves alone. */
export function patched(old: unknown, patch: Patch): unknown {
  if ("to" in patch) return patch.to;
  if ("drop" in patch) return [...(old as unknown[]).slice(patch.drop), ...patch.add];
  const copy = Object(Array.isArray(old) ? [...old] : { ...(old as object) });
  for (const [key, inner] of Object.entries(patch.at)) copy[key] = patched(copy[key], inner);
  return copy;
}

/** Applies patches as they come. Counts those that it could not, having missed an earlier one. */
export function usePatches(): number {
  const model = useModel();
  const [unusable, setUnusable] = useState(0);
  useLayoutEffect(() => {
    let expected = 0;
    function apply({ number, patch }: { number?: number; patch?: Patch }) {
      if (number === undefined || !patch) return;
      if (number !== 0 && number !== expected) return setUnusable((count) => count + 1);
      expected = number + 1;
      model.set("app", patched(model.get("app"), patch));
    }
    model.on("msg:custom", apply);
    return () => model.off("msg:custom", apply);
  }, [model]);
  return unusable;
}
