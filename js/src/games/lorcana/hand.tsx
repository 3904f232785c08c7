// The cards that are not on a mat.

import "./hand.css";
import type { Face, Side, View } from "../../generated/lorcana";
import { Token, usePlay } from "../../kit/play";
import { CardBack, LooseCard } from "./card";
import { Inkwell } from "./mat";
import { sidesOf } from "./sides";

export function Hand({ side, marked }: { side: Side; marked: string[] }) {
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
export function Tray({ view }: { view: View }) {
  const offered = new Set(usePlay().moves.map(({ target }) => target));
  const numbered = (kind: string, faces: Face[]) =>
    faces.map((face, at) => ({ face, target: `${kind}:${at}` }));
  const discards = sidesOf(view).flatMap((side, seat) => numbered(`discard:${seat}`, side.discard));
  const waiting = view.bag.map(({ face }) => face);
  const groups = Object.entries({
    Resolving: numbered("resolving", view.resolving ? [view.resolving] : []),
    Shown: numbered("shown", view.shown),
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

/** One player's hand under their name, with the tray while the decision is theirs. */
export function NamedHand({ view, seat }: { view: View; seat: number }) {
  const side = view.sides[seat];
  if (!side) return null;
  const deciding = view.waiting.includes(seat) && (view.seat ?? seat) === seat;
  return (
    <>
      <div class="lorcana-named-hand panel">
        <header>
          <Token seat={seat} label="" />
          <h3>{side.name}'s hand</h3>
          {view.round > 0 && <Inkwell ink={side.ink} />}
        </header>
        <Hand side={side} marked={deciding ? view.marked : []} />
      </div>
      {deciding && <Tray view={view} />}
    </>
  );
}
