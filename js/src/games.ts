import { lorcana } from "./lorcana/game";
import { lore } from "./lore/game";
import { pavel } from "./pavel/game";
import { realm } from "./realm/game";
import type { GameBox } from "./table/game";

export const GAMES: GameBox[] = [lore, pavel, lorcana, realm];

export const gameCalled = (name: string) => GAMES.find((game) => game.name === name);
