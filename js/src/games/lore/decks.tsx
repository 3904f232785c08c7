import "./boards.css";
import "./decks.css";
import type { Decks } from "../../generated/lore";
import { memo } from "../../kit/memo";
import { Spot } from "../../kit/play";
import { Deck } from "./card";
import { OddsBar } from "./odds";
import { Sym } from "./symbols";

/** The decks that lie within everyone's reach. */
export const DeckBoard = memo(function DeckBoard({ decks }: { decks: Decks }) {
  const { monsters, companions } = decks;
  return (
    <section class="board deck-board" aria-label="Decks">
      <h2>The Wilds</h2>
      <div class="card-row">
        <Deck pile={monsters} symbol="monster" label="Monsters" verb="duel" />
        <Deck pile={companions} symbol="companion" label="Companions" verb="companion" />
      </div>
      {monsters.odds && <OddsBar odds={monsters.odds} against="the Monster" />}
      <div class="face-down-decks">
        <Spot target="event-deck" label={`Event deck, ${decks.events} cards`} class="side-deck">
          <Sym name="event" />
          <span>
            Events <small>{decks.events}</small>
          </span>
        </Spot>
        <div class="side-deck relics">
          <Sym name="relic" />
          <span>
            Relics <small>{decks.relics}</small>
          </span>
        </div>
      </div>
    </section>
  );
});
