import type { Side, View } from "../../generated/lorcana";

/** Every side of the table. The villain's place comes after the last seat. */
export const sidesOf = ({ sides, villain }: View): Side[] =>
  villain ? [...sides, villain] : sides;
