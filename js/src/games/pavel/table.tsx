import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../generated/pavel";
import { Log } from "../../kit/log";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";
import { Menu } from "../../table/menu";
import { Ranking } from "../../table/ranking";
import { Controls, Means, Sealed } from "./controls";
import { Hall } from "./hall";
import { HeroMat } from "./hero";
import { GloryRace } from "./race";
import { RulesDialog } from "./rules";
import { sceneOf } from "./scenes";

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
  const menu = (
    <Menu title="Missions in Pavel" standIns={hasStandIns(view)} onRules={() => setTopic("")}>
      {props.menu}
    </Menu>
  );
  return (
    <TableFrame
      {...props}
      still={StillTable}
      scene={sceneOf(view)}
      flash={<Controls view={view} />}
      outcome={
        view.result && <Ranking result={view.result} ranks={view.heroes.map(({ rank }) => rank)} />
      }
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

function hasStandIns({ heroes, mission }: View): boolean {
  const cards = [mission?.card, ...heroes.flatMap((hero) => [hero.card, ...(hero.hand ?? [])])];
  return cards.some((card) => card?.stand_in);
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
      {hero && seat !== null && <HeroMat hero={hero} seat={seat} tested={mission?.stat} />}
      <div class="pavel-side">
        <GloryRace view={view} />
        <Log entries={view.log} />
      </div>
    </div>
  );
}
