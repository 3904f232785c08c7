import "./hero.css";
import meditation from "icon:meditation";
import soulIcon from "icon:spark-spirit";
import type { Hero, Stat } from "../../generated/pavel";
import { Icon } from "../../kit/icon";
import { Token } from "../../kit/play";
import { Glory, StatBars } from "./symbols";

export function Meditations({ hero }: { hero: Hero }) {
  return (
    <span title="Meditations">
      <Icon path={meditation} label="Meditations" /> {hero.meditations}
    </span>
  );
}

/** All that the viewer may know of a hero, but for the cards in hand. */
export function HeroSheet({ hero, seat, tested }: { hero: Hero; seat: number; tested?: Stat }) {
  const { card, ability } = hero;
  return (
    <div class="pavel-sheet" data-seat={seat}>
      <header>
        <Token seat={seat} />
        <h3>{card.name}</h3>
        <Meditations hero={hero} />
        <Glory value={hero.glory} />
      </header>
      <StatBars stats={hero.stats} tested={tested} />
      <div class="pavel-powers">
        <p>
          <b>{ability.name}</b> {ability.status && <i>({ability.status})</i>} {ability.text}
        </p>
        {hero.effects.map(({ name, text }) => (
          <p key={name}>
            <b>{name}</b> {text}
          </p>
        ))}
        <p class="faded">
          <Icon path={soulIcon} /> Soul-Type: {hero.soul ? <b>{hero.soul}</b> : "secret"} · Tavern
          cards: {hero.cards}
          {card.stand_in && " · Stand-in stats"}
        </p>
      </div>
    </div>
  );
}
