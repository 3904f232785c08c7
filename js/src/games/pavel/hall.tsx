// The tavern: its sign, the heroes on their benches, and what lies on the table between them.

import "./hall.css";
import stein from "icon:beer-stein";
import candle from "icon:candle-light";
import potion from "icon:round-potion";
import eye from "icon:semi-closed-eye";
import type { ComponentChildren } from "preact";
import type { Clock, Mission, View } from "../../generated/pavel";
import { Icon } from "../../kit/icon";
import { Spot } from "../../kit/play";
import type { TableProps } from "../../table/frame";
import { MissionCard } from "./cards";
import { Bench } from "./seats";
import { Die, Glory } from "./symbols";

/** What the table itself shows, and so the crier need not. */
const IN_PLAIN_SIGHT = ["round", "stage", "mission", "fate", "target", "note"];

interface HallProps extends Pick<TableProps, "seatNote"> {
  view: View;
  tools?: ComponentChildren;
  /** False leaves out the heroes. */
  benches?: boolean;
}

export function Hall({ view, tools, seatNote, benches = true }: HallProps) {
  const { mission, seat, clock } = view;
  return (
    <section class="pavel-hall" aria-label="The tavern">
      <Sign clock={clock} stages={view.players.length} tools={tools} />
      {benches && <Bench view={view} side="far" seatNote={seatNote} />}
      <div class="pavel-tabletop">
        <Icon path={stein} class="pavel-prop" />
        {mission ? (
          <>
            <MissionCard
              key={mission.card.id}
              mission={mission}
              soul={seat === null ? null : view.heroes[seat]?.soul}
            />
            <div class="pavel-secrets">
              <Fate mission={mission} />
              <Target mission={mission} reader={view.players[clock.reader] ?? ""} />
            </div>
          </>
        ) : (
          <h2 class="pavel-lull">{lull(view)}</h2>
        )}
        <Icon path={candle} class="pavel-prop" />
        <Crier view={view} />
      </div>
      {benches && <Bench view={view} side="near" seatNote={seatNote} />}
    </section>
  );
}

const lull = ({ result, shop }: View) =>
  result ? "The last mission is told" : shop ? "The Alchemist is here" : "The heroes gather";

function Sign(props: { clock: Clock; stages: number; tools: ComponentChildren }) {
  const { round, rounds, stage, next_shop } = props.clock;
  return (
    <header class="pavel-sign">
      <div>
        <h2>
          Round {round} of {rounds}
        </h2>
        <span>
          Stage {stage} of {props.stages}
          {next_shop !== null && (
            <>
              {" · "}
              <Icon path={potion} /> Alchemist in round {next_shop}
            </>
          )}
        </span>
      </div>
      {props.tools}
    </header>
  );
}

function Fate({ mission: { fate, difficulty, glory } }: { mission: Mission }) {
  return (
    <div class="pavel-fate">
      <Spot target="fate" label={fate ? `Fate rolled ${fate}` : "The Fate die"}>
        <Die key={fate} face={fate} />
      </Spot>
      <span>
        <b>{difficulty ?? "Fate"}</b>
        {glory !== null && <Glory value={glory} />}
      </span>
    </div>
  );
}

function Target({ mission: { target, range }, reader }: { mission: Mission; reader: string }) {
  if (target !== null) {
    return (
      <section class="pavel-target known" aria-label="The secret target">
        <b>{target}</b>
        <span>
          <Icon path={eye} /> Secret target
        </span>
      </section>
    );
  }
  return (
    <section class="pavel-target" aria-label="The sealed target">
      <b>?</b>
      <span>
        {range && <strong>{[...new Set(range)].join("–")}</strong>}
        {range ? `${reader} knows` : "No target yet"}
      </span>
    </section>
  );
}

/** The last few things to happen, for those whose log is off the screen. */
function Crier({ view: { log, die } }: { view: View }) {
  const lines = log.filter(({ kind }) => !IN_PLAIN_SIGHT.includes(kind)).slice(-3);
  const rolled = die && die.purpose !== "Fate" && lines.some(({ kind }) => kind === "roll");
  return (
    <div class="pavel-crier" aria-hidden="true">
      {rolled && <Die key={die.number} face={die.face} />}
      <div>
        {lines.map(({ number, kind, text }) => (
          <p key={number} data-kind={kind}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
