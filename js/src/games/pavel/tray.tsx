// What a decision is made with, just above the prompt bar and so under the thumb.

import "./tray.css";
import no from "icon:thumb-down";
import yes from "icon:thumb-up";
import { useState } from "preact/hooks";
import type { Stat, View } from "../../generated/pavel";
import type { OfferedMove } from "../../generated/shared";
import { useBusy } from "../../kit/busy";
import { Icon } from "../../kit/icon";
import { Spot, Token, usePlay } from "../../kit/play";
import { Hand } from "./cards";
import { Glory, StatChip } from "./symbols";

interface PickerProps {
  view: View;
  moves: OfferedMove[];
}

/** By the kind of target that each picks: its tab's name, and the picker. */
const PICKERS = {
  points: ["Attempt", Points],
  seat: ["Challenge", Rivals],
  tavern: ["Cards", Cards],
  stake: ["Gamble", Stakes],
  stat: ["Stat", StatPicker],
  vote: ["Vote", Ballot],
} as const;

const which = (move: OfferedMove) => move.target.split(":")[1] ?? "";
const kindOf = (move: OfferedMove) => (move.verb === "vote" ? "vote" : move.target.split(":")[0]);

/** Pickers that are out of sight are still drawn, so that the prompt bar leaves their moves alone. */
export function Tray({ view, hidden }: { view: View; hidden: boolean }) {
  const { moves } = usePlay();
  const [chosen, setChosen] = useState(0);
  const pickers = Object.entries(PICKERS)
    .map(([kind, [name, Picker]]) => ({
      name,
      Picker,
      own: moves.filter((m) => kindOf(m) === kind),
    }))
    .filter(({ own }) => own.length);
  if (!pickers.length) return null;
  return (
    <section class="pavel-tray panel" aria-label="Your choices" hidden={hidden}>
      {pickers.length > 1 && (
        <div class="pavel-tabs">
          {pickers.map(({ name }, at) => (
            <button
              key={name}
              type="button"
              aria-pressed={at === chosen}
              onClick={() => setChosen(at)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {pickers.map(({ name, Picker, own }, at) => (
        <div key={name} class="pavel-picker" hidden={at !== chosen}>
          <Picker view={view} moves={own} />
        </div>
      ))}
    </section>
  );
}

/** Points once spent are gone, so a coin is chosen first and confirmed after. */
function Points({ moves }: PickerProps) {
  const { play } = usePlay();
  const [chosen, setChosen] = useState(moves.length === 1 ? 0 : null);
  const [sending, whileSending] = useBusy();
  const move = chosen === null ? undefined : moves[chosen];
  return (
    <>
      <div class="pavel-coins">
        {moves.map((each, at) => (
          <button
            key={each.target}
            type="button"
            data-target={each.target}
            data-verb={each.verb}
            aria-label={each.label}
            aria-pressed={at === chosen}
            disabled={sending && at !== chosen}
            onClick={() => setChosen(at)}
          >
            {which(each)}
          </button>
        ))}
      </div>
      <button
        type="button"
        class="button primary pavel-confirm"
        disabled={!move}
        onClick={() => move && whileSending(play(move))}
      >
        {move?.label ?? "Choose how many points"}
      </button>
    </>
  );
}

function Options({
  moves,
  draw,
}: {
  moves: OfferedMove[];
  draw: (move: OfferedMove) => preact.ComponentChild;
}) {
  return (
    <div class="pavel-options">
      {moves.map((move) => (
        <Spot key={move.target} target={move.target} label={move.label}>
          {draw(move)}
        </Spot>
      ))}
    </div>
  );
}

function Rivals({ view, moves }: PickerProps) {
  const stat = view.mission?.card.stat;
  const draw = (move: OfferedMove) => {
    const seat = Number(which(move));
    const hero = view.heroes[seat];
    return (
      <>
        <Token seat={seat} label="" />
        <b class="pavel-name">{view.players[seat]}</b>
        {move.verb === "challenge" && stat ? (
          <StatChip stat={stat} value={hero?.stats[stat]} />
        ) : (
          <Glory value={hero?.glory ?? 0} />
        )}
      </>
    );
  };
  return <Options moves={moves} draw={draw} />;
}

function Cards({ view }: PickerProps) {
  return <Hand cards={view.heroes[view.seat ?? -1]?.hand ?? []} />;
}

function Stakes({ moves }: PickerProps) {
  return (
    <>
      <p class="faded">Roll 4 to 6 to gain your stake again, or else lose it.</p>
      <Options moves={moves} draw={(move) => <Glory value={Number(which(move))} />} />
    </>
  );
}

function StatPicker({ view, moves }: PickerProps) {
  const stats = view.heroes[view.seat ?? -1]?.stats;
  const rival = view.heroes[view.aimed_at ?? -1];
  const draw = (move: OfferedMove) => (
    <>
      <StatChip stat={which(move) as Stat} />
      <small>You have {stats?.[which(move) as Stat]}</small>
      {rival && <small>They have {rival.stats[which(move) as Stat]}</small>}
    </>
  );
  return <Options moves={moves} draw={draw} />;
}

function Ballot({ moves }: PickerProps) {
  const draw = (move: OfferedMove) => (
    <span class="pavel-ballot">
      <Icon path={move.target === "yes" ? yes : no} /> {move.label}
    </span>
  );
  return <Options moves={moves} draw={draw} />;
}
