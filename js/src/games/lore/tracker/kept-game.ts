import type { HeroSheet, OwnCards, TrackedGame, TrackerEntry } from "../../../generated/lore";
import { keptRecord } from "../../../kit/kept-record";

export const useGame = keptRecord({
  service: "lore_tracker",
  recordKey: "lore-widgets.lore-tracker",
  outboxKey: "lore-widgets:lore-tracker-taps",
  hasGame: ({ game }) => game !== null,
});

/** What each screen of the tracker is given. */
export interface Box {
  game: TrackedGame;
  own: OwnCards;
  enter(entry: TrackerEntry): void;
  roll(): void;
  undo(): void;
  /** Opens the form. */
  editHero(seat: number): void;
  changeHero(seat: number, changes: Partial<HeroSheet>): void;
}
