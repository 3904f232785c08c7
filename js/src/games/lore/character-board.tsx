import "./character-board.css";
import type { Hero, Trait } from "../../generated/lore";
import { Emblem } from "../../kit/icon";
import { memo } from "../../kit/memo";
import { Spot, usePlay } from "../../kit/play";
import { TableCard } from "./card";
import { ExplainedPurse } from "./purse";
import { Sym } from "./symbols";
import { TRAITS } from "./terms";

export const CharacterBoard = memo(function CharacterBoard({ hero }: { hero: Hero }) {
  const { character, abilities } = hero;
  const freeSlots = Math.max(0, hero.ability_slots - abilities.length);
  return (
    <section
      class="character-board panel"
      data-seat={hero.seat}
      aria-label={`${hero.name}'s Character board`}
    >
      <TableCard face={character} class="portrait">
        <Emblem name={character.emblem} />
        <b aria-hidden="true">{character.name}</b>
        <span class="auras">
          <span role="img" title={`Aura: ${character.aura}`}>
            <Sym name={character.aura} />
          </span>
          <span
            role="img"
            class={hero.second_aura ? "" : "locked"}
            title={`Second aura: ${character.second_aura}${hero.second_aura ? "" : ", locked"}`}
          >
            <Sym name={character.second_aura} />
          </span>
        </span>
      </TableCard>
      <header>
        <h2>{hero.name}</h2>
        <ExplainedPurse hero={hero} />
      </header>
      <div class="tracks">
        {TRAITS.map((trait) => (
          <Track key={trait} hero={hero} trait={trait} />
        ))}
      </div>
      <div class="ability-slots">
        {abilities.map((card) => (
          <TableCard key={card.id} face={card} class={card.active ? "active" : ""}>
            <Emblem name={card.emblem} />
          </TableCard>
        ))}
        {Array.from({ length: freeSlots }, (_, slot) => (
          <span key={slot} class="free" title="An empty Ability slot" />
        ))}
      </div>
    </section>
  );
});

function Track({ hero, trait }: { hero: Hero; trait: Trait }) {
  const { view } = usePlay();
  const level = hero.traits[trait];
  const track = (
    <span class="track" data-trait={trait}>
      <span>
        <Sym name={trait} /> {level}
      </span>
      <Pips level={level} most={hero.highest_trait} />
    </span>
  );
  if (view.seat !== hero.seat) return <div>{track}</div>;
  return (
    <Spot target={`trait:${trait}`} label={trait} detail={`level ${level}`}>
      {track}
    </Spot>
  );
}

const Pips = memo(function Pips({ level, most }: { level: number; most: number }) {
  return (
    <span class="pips">
      {Array.from({ length: most }, (_, pip) => (
        <i key={pip} class={pip < level ? "reached" : ""} />
      ))}
    </span>
  );
});
