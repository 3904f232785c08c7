/** "1 game", "2 games". */
export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

const LIST = new Intl.ListFormat("en-GB");
/** "Ada, Ben and Cleo". */
export const listed = (names: string[]) => LIST.format(names);

/** "2026-12-25", where the user is. That is how Swedish writes a date. */
export const localDay = (time: string | number = Date.now()) =>
  new Date(time).toLocaleDateString("sv");

export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
