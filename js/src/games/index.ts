import type { Manifest } from "../table/manifest";
import { lorcana } from "./lorcana/manifest";
import { lore } from "./lore/manifest";
import { pavel } from "./pavel/manifest";
import { realm } from "./realm/manifest";

export const GAMES: Manifest[] = [lore, pavel, lorcana, realm];

/** The game of the home page, and of any address that names none. */
export const FEATURED = GAMES[0] as Manifest;

export const gameCalled = (name: string) => GAMES.find((game) => game.name === name);
