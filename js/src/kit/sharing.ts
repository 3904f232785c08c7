const isTree = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** `next`, made of the very objects of `last` wherever they are equal, so redraws can skip those. */
export function sharing<T>(last: unknown, next: T): T {
  if (last === next || !isTree(last) || !isTree(next)) return next;
  if (Array.isArray(last) !== Array.isArray(next)) return next;
  const entries = Object.entries(next).map(
    ([key, value]) => [key, sharing(last[key], value)] as const,
  );
  const same =
    entries.length === Object.keys(last).length &&
    entries.every(([key, value]) => value === last[key]);
  if (same) return last as T;
  if (entries.every(([key, value]) => value === next[key])) return next;
  return (
    Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)
  ) as T;
}
