import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../generated/pavel";
import { Log } from "../../kit/log";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";
import { Menu } from "../../table/menu";
import { Hand } from "./cards";
import { Hall } from "./hall";
import { HeroSheet, Meditations } from "./hero";
import { GloryRace } from "./race";
import { Reveal, useReveal } from "./reveal";
import { RulesDialog } from "./rules";
import { sceneOf } from "./scenes";
import { StatChip } from "./symbols";
import { Tray } from "./tray";

const HANDY = ["roll"];
const INCIDENTAL = ["play", "gamble", "challenge"];

export const PavelTable = seated<TableProps, View>(PlayedTable);

export function StillTable({ view }: { view: View }) {
  return (
    <Still view={view}>
      <Boards view={view} />
    </Still>
  );
}

function PlayedTable({ view, ...props }: TableProps & { view: View }) {
  const [topic, setTopic] = useState<string | null>(null);
  const { shown, dismiss } = useReveal(view);
  const move = view.prompt?.moves[0];
  const menu = (
    <Menu title="Missions in Pavel" standIns onRules={() => setTopic("")}>
      {props.menu}
    </Menu>
  );
  const flash = (
    <>
      {shown && <Reveal key={shown.number} outcome={shown} onSeen={dismiss} />}
      <Tray
        key={`${move?.seat}/${move?.decision}`}
        view={view}
        hidden={!!shown && !shown.pending}
      />
    </>
  );
  return (
    <TableFrame
      {...props}
      still={StillTable}
      scene={sceneOf(view)}
      flash={flash}
      handy={HANDY}
      incidental={INCIDENTAL}
      status={<Means view={view} />}
      note={<Sealed view={view} />}
      onExplain={() => setTopic(view.prompt?.kind ?? "")}
    >
      <Boards view={view} seatNote={props.seatNote} tools={menu} />
      {topic !== null && (
        <RulesDialog topic={topic} heroes={view.heroes} onClose={() => setTopic(null)} />
      )}
    </TableFrame>
  );
}

/** What the viewer has for this mission. */
function Means({ view: { heroes, seat, mission } }: { view: View }) {
  const hero = heroes[seat ?? -1];
  if (!hero || !mission) return null;
  return (
    <span class="pavel-means">
      <StatChip stat={mission.stat} value={hero.stats[mission.stat]} />
      {mission.affinity && <span>+3 soul</span>}
      <Meditations hero={hero} />
    </span>
  );
}

/** The viewer's own bid or vote, while the others make theirs. */
function Sealed({ view: { duel, group } }: { view: View }) {
  const bid = duel?.mine ?? group?.mine ?? null;
  const vote = group?.voting ? group.my_vote : null;
  if (bid !== null) return <span class="pavel-means">You put in {bid}</span>;
  return vote === null ? null : <span class="pavel-means">You {vote ? "go" : "stay"}</span>;
}

interface BoardsProps extends Pick<TableProps, "seatNote"> {
  view: View;
  tools?: ComponentChildren;
}

function Boards(props: BoardsProps) {
  const { view } = props;
  const { seat, mission } = view;
  const hero = view.heroes[seat ?? -1];
  return (
    <div class="pavel-boards">
      <Hall {...props} />
      {hero && seat !== null && (
        <section class="pavel-own panel" aria-label="Your hero">
          <HeroSheet hero={hero} seat={seat} tested={mission?.stat} />
          <Hand cards={hero.hand ?? []} />
        </section>
      )}
      <div class="pavel-side">
        <GloryRace view={view} />
        <Log entries={view.log} />
      </div>
    </div>
  );
}
