import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Face, Side, View } from "../../generated/lorcana";
import { Log } from "../../kit/log";
import { usePlay } from "../../kit/play";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";
import { Menu } from "../../table/menu";
import { CardBack, LooseCard } from "./card";
import { Inkwell, Mat } from "./mat";
import { Race } from "./race";
import { Reference } from "./reference";
import { sidesOf } from "./sides";

const HANDY = ["start", "pass", "resolve"];
const INCIDENTAL = ["manual", "pass"];
const VARIANTS = {
  standard: "Lorcana",
  "pack-rush": "Pack Rush",
  gateway: "Gateway",
  quest: "Illumineer's Quest",
};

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
      <header class="lorcana-top">
        <h2>
          {view.round ? `Round ${view.round}` : "Setting up"}
          <small>{VARIANTS[view.variant]}</small>
        </h2>
        <Race view={view} />
        <div class="lorcana-menu">{children}</div>
      </header>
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

function Hand({ side, marked }: { side: Side; marked: string[] }) {
  const cards = side.hand ?? Array<null>(side.hand_size).fill(null);
  return (
    <section class="lorcana-hand" aria-label={`${side.name}'s hand`}>
      {cards.map((face, at) => (
        <div key={`${at} ${face?.id}`} data-marked={marked.includes(`hand:${at}`)}>
          {face ? <LooseCard face={face} target={`hand:${at}`} /> : <CardBack />}
          {marked.includes(`hand:${at}`) && <span class="lorcana-tag">Set aside</span>}
        </div>
      ))}
    </section>
  );
}

/** Cards that matter just now, and that have no place on a mat. */
function Tray({ view }: { view: View }) {
  const offered = new Set(usePlay().moves.map(({ target }) => target));
  const numbered = (kind: string, faces: Face[]) =>
    faces.map((face, at) => ({ face, target: `${kind}:${at}` }));
  const discards = sidesOf(view).flatMap((side, seat) => numbered(`discard:${seat}`, side.discard));
  const waiting = view.bag.map(({ face }) => face);
  const groups = Object.entries({
    Resolving: numbered("resolving", view.resolving ? [view.resolving] : []),
    "From the deck": numbered("shown", view.shown),
    "From the discard": discards.filter(({ target }) => offered.has(target)),
    "In the bag": numbered("bag", waiting),
  }).filter(([, cards]) => cards.length);
  if (!groups.length) return null;
  return (
    <div class="lorcana-tray panel">
      {groups.map(([title, cards]) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <div>
            {cards.map((card) => (
              <LooseCard key={card.target} {...card} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
