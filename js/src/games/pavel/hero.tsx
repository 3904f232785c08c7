import "./hero.css";
import meditation from "icon:meditation";
import soulIcon from "icon:spark-spirit";
import type { Hero, Stat } from "../../generated/pavel";
import { Icon } from "../../kit/icon";
import { Token, usePlay } from "../../kit/play";
import { Hand, HiddenHand } from "./cards";
import { Glory, StatBars } from "./symbols";

export function Meditations({ hero }: { hero: Hero }) {
  return (
    <span title="Meditations">
      <Icon path={meditation} label="Meditations" /> {hero.meditations}
    </span>
  );
}

interface HeroProps {
  hero: Hero;
  seat: number;
  /** The stat that the mission calls for. */
  tested?: Stat;
}

/** A hero's sheet beside their Tavern cards, which are face down to anyone else. */
export function HeroMat({ hero, seat, tested }: HeroProps) {
  const { view } = usePlay();
  const label = seat === view.seat ? "Your hero" : `${view.players[seat]}'s hero`;
  return (
    <section class="pavel-own panel" aria-label={label}>
      <HeroSheet hero={hero} seat={seat} tested={tested} />
      {hero.hand ? <Hand cards={hero.hand} /> : <HiddenHand size={hero.cards} />}
    </section>
  );
}

/** All that the viewer may know of a hero, but for the cards in hand. */
export function HeroSheet({ hero, seat, tested }: HeroProps) {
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
