/**
 * Where to go for what was typed or pasted into the code box, or null if that is no code.
 * A whole link will do, amid other words too, and keeps the secret of its seat if it has one.
 */
export const tableRoute = (typed: string) => routeTo("table", "table|screen", typed);

/** The same for a class. */
export const classRoute = (typed: string) => routeTo("class", "class", typed);

function routeTo(place: string, linkedAs: string, typed: string): string | null {
  const link = typed.match(new RegExp(`#/?(?:${linkedAs})/([a-z0-9]+)(/[0-9a-f]+)?`, "i"));
  if (link) return `${place}/${link[1]?.toUpperCase()}${link[2]?.toLowerCase() ?? ""}`;
  const letters = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
  return letters && !typed.includes("/") ? `${place}/${letters}` : null;
}
