import "./counter.css";
import wound from "icon:broken-heart";
import crown from "icon:crown";
import { useState } from "preact/hooks";
import type { MatchVariant, TrackedMatch } from "../../../generated/lorcana";
import { Confirmations } from "../../../kit/confirm";
import { Icon } from "../../../kit/icon";
import { usePulse } from "../../../kit/motion";
import { DamageSheet, KINDS } from "./damage";
import type { Place } from "./seating";
import type { Enter } from "./taps";

interface CounterProps {
  match: TrackedMatch;
  variant: MatchVariant;
  seat: number;
  place: Place;
  enter: Enter;
  /** How many taps the counts do not show yet. */
  waiting: number;
}

/** A table that just starts counting has settled it without the tracker. */
export const awaitsStarter = ({ starter, sides }: TrackedMatch) =>
  starter === null && sides.every((side) => !side.lore && !side.cards.length);

/** Whether a number reads as another from across the table, and so is underlined, as on a die. */
const turns = (count: number) => /^[689]*[69][689]*$/.test(String(count));

/** One player's part of the screen, turned to face them. */
export function Counter({ match, variant, seat, place, enter, waiting }: CounterProps) {
  const side = match.sides[seat];
  const total = usePulse<HTMLOutputElement>(side?.lore);
  const [open, setOpen] = useState(false);
  if (!side) return null;
  const { name, lore, goal, cards } = side;
  const villain = seat === match.players.length;
  const won = match.outcome?.winners.includes(seat);
  const idle = side.out || match.outcome !== null;
  const choosing = !idle && awaitsStarter(match);
  const note = choosing && seat === match.chooser ? "Chooses" : `to ${goal}`;
  const step = (by: number) => (
    <button
      type="button"
      aria-label={`${name} ${by > 0 ? "gains" : "loses"} lore`}
      disabled={idle || (lore + by < 0 && !waiting)}
      onClick={() => enter({ type: "lore", seat, by })}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <section
      class={`tracker-place ${place.turn % 180 ? "sideways" : ""}`}
      style={{ gridArea: place.area, "--turn": `${place.turn}deg` }}
      data-seat={villain ? 8 : seat}
      data-won={won}
      data-out={side.out}
      aria-label={name}
    >
      <div class="tracker-counter" style={{ "--way": Math.min(1, lore / goal) }}>
        <header>
          <h2>{name}</h2>
          {Array.from({ length: match.best_of > 1 ? side.wins : 0 }, (_, game) => (
            <Icon key={game} path={crown} label="A game won" />
          ))}
          <span>{won ? "Wins!" : side.out ? "Out" : note}</span>
        </header>
        <div class="tracker-lore" data-repeats>
          {step(-1)}
          <output ref={total} aria-label={`${name}'s lore`} data-turns={turns(lore)}>
            {lore}
          </output>
          {step(1)}
        </div>
        <footer>
          {choosing && (
            <button type="button" class="starts" onClick={() => enter({ type: "start", seat })}>
              <span class="unseen">{name} </span>
              Goes first
            </button>
          )}
          <button
            type="button"
            disabled={idle}
            aria-haspopup="dialog"
            onClick={() => setOpen(true)}
          >
            <span class="unseen">{name}'s damage</span>
            {cards.length === 0 && <Icon path={wound} />}
            {cards.length === 0 && <span aria-hidden="true">Damage</span>}
            {cards.map((card) => (
              <span key={card.number} class="tracker-chip" data-lethal={card.lethal}>
                <Icon path={KINDS[card.kind]} />
                <span>{card.name}</span>
                <b data-turns={turns(card.damage)}>{card.damage}</b>
              </span>
            ))}
          </button>
        </footer>
      </div>
      {open && !idle && (
        // Of its own, so that a question is turned to the player too.
        <Confirmations>
          <DamageSheet
            {...{ seat, side, enter }}
            exits={
              villain ? [] : variant.empty_deck_loses ? ["deck", "concession"] : ["concession"]
            }
            onClose={() => setOpen(false)}
          />
        </Confirmations>
      )}
    </section>
  );
}
