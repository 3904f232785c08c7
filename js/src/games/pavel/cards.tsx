import "./cards.css";
import stein from "icon:beer-stein";
import together from "icon:three-friends";
import type { HeroFace, Mission, TavernFace } from "../../generated/pavel";
import { CardFrame } from "../../kit/card";
import { CardSpot } from "../../kit/card-spot";
import { Emblem, Icon } from "../../kit/icon";
import { STAT_NAMES, StatChip } from "./symbols";
import { STATS } from "./terms";

export function HeroCard({ face }: { face: HeroFace }) {
  const stats = (
    <span class="pavel-printed">
      {STATS.map((stat) => (
        <b key={stat} data-stat={stat}>
          <small>{stat}</small>
          {face.stats[stat]}
        </b>
      ))}
    </span>
  );
  const text = (
    <span class="pavel-small-print">
      {face.ability.text}
      {face.stand_in && <i> The stats are stand-ins.</i>}
    </span>
  );
  return <CardFrame face={face} deck="pavel-hero" kind={face.ability.name} lines={[stats, text]} />;
}

function TavernCard({ face, large }: { face: TavernFace; large?: boolean }) {
  const lines = [large ? face.text : <span class="pavel-small-print">{face.text}</span>];
  return <CardFrame {...{ face, large, lines }} deck={`pavel-${face.kind}`} kind={face.kind} />;
}

export function Hand({ cards }: { cards: TavernFace[] }) {
  return (
    <div class="pavel-hand">
      {cards.map((face, at) => (
        <CardSpot
          key={`${face.id} ${at}`}
          target={face.id}
          name={face.name}
          enlarged={<TavernCard face={face} large />}
        >
          <TavernCard face={face} />
        </CardSpot>
      ))}
      {cards.length === 0 && <p class="faded">No Tavern cards. You find them as the Reader.</p>}
    </div>
  );
}

/** The sheet beside it says how many there are. */
export function HiddenHand({ size }: { size: number }) {
  return (
    <div class="pavel-hand" aria-hidden="true">
      {Array.from({ length: size }, (_, at) => (
        <div key={at} class="card small back" data-deck="pavel-back">
          <Icon path={stein} />
        </div>
      ))}
    </div>
  );
}

export function MissionCard({ mission, soul }: { mission: Mission; soul?: string | null }) {
  const { card } = mission;
  const kind = card.group ? "Group" : mission.follow_up ? "Follow-up" : "Mission";
  return (
    <article class="pavel-mission" data-stat={card.stat} aria-label="Mission">
      <header>
        {card.group && <Icon path={together} />} {kind} · {STAT_NAMES[card.stat]}
      </header>
      <Emblem name={card.emblem} />
      <h2>{card.name}</h2>
      <p>{card.flavour}</p>
      <footer>
        <StatChip stat={card.stat} />
        {card.affinities.map((affinity) => (
          <span key={affinity} class="pavel-affinity" data-own={affinity === soul}>
            {affinity}
            {affinity === soul && " +3"}
          </span>
        ))}
      </footer>
    </article>
  );
}
