import "./seats.css";
import hand from "icon:card-random";
import effect from "icon:sparkles";
import { useState } from "preact/hooks";
import type { Hero, View } from "../../generated/pavel";
import type { OfferedMove } from "../../generated/shared";
import { Dialog } from "../../kit/dialog";
import { Icon } from "../../kit/icon";
import { Token, usePlay } from "../../kit/play";
import type { TableProps } from "../../table/frame";
import { HeroSheet, Meditations } from "./hero";
import { Glory, StatBars, StatChip } from "./symbols";

interface BenchProps extends Pick<TableProps, "seatNote"> {
  view: View;
  /** Seats run clockwise: along the far side, and back along the near one. */
  side: "far" | "near";
}

export function Bench({ view, side, seatNote }: BenchProps) {
  const half = Math.ceil(view.heroes.length / 2);
  return (
    <div class={`pavel-bench ${side}`}>
      {view.heroes.map(
        (hero, seat) =>
          seat < half === (side === "far") && (
            <Seat key={seat} {...{ view, hero, seat, seatNote }} />
          ),
      )}
    </div>
  );
}

/** Every hero in full, away from the tavern. One whom a move names is lit, and offers it. */
export function Company({ view }: { view: View }) {
  const { moves } = usePlay();
  return (
    <section class="pavel-company" aria-label="The heroes">
      {view.heroes.map((hero, seat) => {
        const aimed = moves.filter(({ target }) => target === `seat:${seat}`);
        return <Seat key={seat} {...{ view, hero, seat }} moves={aimed} />;
      })}
    </section>
  );
}

interface SeatProps extends Omit<BenchProps, "side"> {
  hero: Hero;
  seat: number;
  /** Those to offer beside the hero's sheet. */
  moves?: OfferedMove[];
}

function Seat({ view, hero, seat, seatNote, moves = [] }: SeatProps) {
  const { session, play } = usePlay();
  const [open, setOpen] = useState(false);
  const [name = "", tested, doing] = [
    view.players[seat],
    view.mission?.card.stat,
    part(view, seat),
  ];
  return (
    <>
      <button
        type="button"
        class={`pavel-seat ${moves.length ? "lit" : ""}`}
        data-target={moves[0]?.target}
        data-verb={moves[0]?.verb}
        data-seat={seat}
        data-awake={view.waiting.includes(seat)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {doing && (
          <span class="pavel-part" data-part={doing}>
            {doing}
          </span>
        )}
        <Token seat={seat} label="" />
        <b class="pavel-name">{name}</b>
        <Glory value={hero.glory} />
        <StatBars stats={hero.stats} tested={tested} />
        {tested && <StatChip stat={tested} value={hero.stats[tested]} />}
        <span class="pavel-holdings">
          <Meditations hero={hero} />
          <span title="Tavern cards">
            <Icon path={hand} label="Tavern cards" /> {hero.cards}
          </span>
          {seatNote?.(seat) ?? (session.bots.includes(seat) && <small>bot</small>)}
        </span>
        {hero.effects.length > 0 && (
          <span class="pavel-effects">
            <Icon path={effect} /> {hero.effects.map((each) => each.name).join(", ")}
          </span>
        )}
      </button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <HeroSheet {...{ hero, seat, tested }} />
          {moves.map((move) => (
            <button
              key={move.verb}
              type="button"
              class="button primary"
              data-verb={move.verb}
              onClick={() => {
                setOpen(false);
                play(move);
              }}
            >
              {move.label}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** A word for what a seat has to do with the stage. */
function part({ clock, mission, duel, group, shop, waiting, result }: View, seat: number): string {
  if (result) return "";
  if (shop) return waiting.includes(seat) ? "Shopping" : "Done";
  if (seat === clock.reader) return "Reader";
  if (duel?.seats.includes(seat)) return duel.sealed.includes(seat) ? "Sealed" : "Bidding";
  if (group) {
    if (group.sealed.includes(seat)) return group.voting ? "Voted" : "Sealed";
    if (group.drafted.includes(seat)) return "Drafted";
    if (group.voting) return "";
    return group.members.includes(seat) ? "Joins" : "Sits out";
  }
  const passed = mission?.passed.findLast((each) => each.seat === seat);
  if (passed) return passed.points === null ? "Meditated" : `Failed: ${passed.points}`;
  return seat === clock.challenger ? "Challenger" : "";
}
