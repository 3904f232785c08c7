// What the viewer decides with, and what they have to spend.

import "./controls.css";
import type { View } from "../../generated/pavel";
import { Meditations } from "./hero";
import { Reveal, useReveal } from "./reveal";
import { StatChip } from "./symbols";
import { Tray } from "./tray";

/** The tray waits until any opened bids have been seen. */
export function Controls({ view }: { view: View }) {
  const { shown, dismiss } = useReveal(view);
  const move = view.prompt?.moves[0];
  return (
    <>
      {shown && <Reveal key={shown.number} outcome={shown} onSeen={dismiss} />}
      <Tray
        key={`${move?.seat}/${move?.decision}`}
        view={view}
        hidden={!!shown && !shown.pending}
      />
    </>
  );
}

/** What the viewer has for this mission. */
export function Means({ view: { heroes, seat, mission } }: { view: View }) {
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
export function Sealed({ view: { duel, group } }: { view: View }) {
  const bid = duel?.mine ?? group?.mine ?? null;
  const vote = group?.voting ? group.my_vote : null;
  if (bid !== null) return <span class="pavel-means">You put in {bid}</span>;
  return vote === null ? null : <span class="pavel-means">You {vote ? "go" : "stay"}</span>;
}
