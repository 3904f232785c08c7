import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../generated/lorcana";
import { Log } from "../../kit/log";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";
import { Menu } from "../../table/menu";
import { Hand, Tray } from "./hand";
import { Inkwell, Mat } from "./mat";
import { Banner } from "./race";
import { Reference } from "./reference";
import { sidesOf } from "./sides";

const HANDY = ["start", "pass", "resolve"];
const INCIDENTAL = ["manual", "pass"];

export const LorcanaTable = seated<TableProps, View>(PlayedTable);

export function StillTable({ view }: { view: View }) {
  return (
    <Still view={view}>
      <Boards view={view} />
    </Still>
  );
}

function PlayedTable({ view, ...props }: TableProps & { view: View }) {
  const [reading, setReading] = useState(false);
  const own = view.seat === null ? undefined : view.sides[view.seat];
  const faces = sidesOf(view).flatMap(({ hand, play }) => [
    ...(hand ?? []),
    ...play.map(({ face }) => face),
  ]);
  const latest = view.log.findLast(({ kind }) => kind !== "turn");
  return (
    <TableFrame
      {...props}
      class="lorcana-table"
      still={StillTable}
      handy={HANDY}
      incidental={INCIDENTAL}
      status={own && view.round > 0 && <Inkwell ink={own.ink} />}
      flash={latest && <p class="lorcana-latest">{latest.text}</p>}
      onExplain={() => setReading(true)}
    >
      <Boards view={view} seatNote={props.seatNote}>
        <Menu
          title="Lorcana"
          standIns={faces.some((face) => face.stand_in)}
          onRules={() => setReading(true)}
        >
          {props.menu}
        </Menu>
      </Boards>
      {reading && <Reference onClose={() => setReading(false)} />}
    </TableFrame>
  );
}

interface BoardsProps extends Pick<TableProps, "seatNote"> {
  view: View;
  /** The menu. */
  children?: ComponentChildren;
}

/** The viewer sits nearest, or else whoever is to decide, with any teammates alongside. */
function Boards({ view, seatNote, children }: BoardsProps) {
  const sides = sidesOf(view);
  const near = view.seat ?? view.waiting[0] ?? 0;
  const seats = view.sides.map((_, step) => (near + step) % view.sides.length);
  const [team, foes] = view.villain ? [seats, [seats.length]] : [[near], seats.slice(1)];
  const mat = (seat: number) => {
    const [side, note] = [sides[seat], seat < seats.length && seatNote?.(seat)];
    return side && <Mat key={seat} {...{ view, side, seat, note }} />;
  };
  return (
    <div class="lorcana-boards">
      <Banner view={view}>
        <div class="lorcana-menu">{children}</div>
      </Banner>
      <div class="lorcana-far">{foes.map(mat)}</div>
      <div class="lorcana-near">{team.map(mat)}</div>
      <div class="lorcana-side">
        <Tray view={view} />
        <Log entries={view.log} />
      </div>
      {sides[near] && <Hand side={sides[near]} marked={view.marked} />}
    </div>
  );
}
