import { lore } from "./lore/game";
import type { GameBox } from "./table/game";

export const GAMES: GameBox[] = [lore];

export const gameCalled = (name: string) => GAMES.find((game) => game.name === name);
