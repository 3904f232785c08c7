/**
 * Where to go for what was typed or pasted into the code box, or null if that is no code.
 * A whole link will do, amid other words too, and keeps the secret of its seat if it has one.
 */
export function tableRoute(typed: string): string | null {
  const link = typed.match(/#\/?(?:table|screen)\/([a-z0-9]+)(\/[0-9a-f]+)?/i);
  if (link) return `table/${link[1]?.toUpperCase()}${link[2]?.toLowerCase() ?? ""}`;
  const letters = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
  return letters && !typed.includes("/") ? `table/${letters}` : null;
}
