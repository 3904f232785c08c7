/** "1 game", "2 games". */
export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

const LIST = new Intl.ListFormat("en-GB");
/** "Ada, Ben and Cleo". */
export const listed = (names: string[]) => LIST.format(names);
