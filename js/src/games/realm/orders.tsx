// What the character in play can do, with the odds of whatever rolls.

import "./orders.css";
import { useState } from "preact/hooks";
import type { View } from "../../generated/realm";
import type { OfferedMove } from "../../generated/shared";
import { Dialog } from "../../kit/dialog";
import { usePlay } from "../../kit/play";
import { capital } from "../../kit/words";
import { OddsChart, percent } from "./odds";

/** The moves that are made by touching the map. */
export const STEPS = ["move", "deploy", "send"];
const FREE = ["assist", "boon", "release", "give", "appear", "declare"];
const ELSEWHERE = [...STEPS, "end"];
/** What a verb with several targets is listed as, where the verb alone will not do. */
const HEADINGS: Record<string, string> = {
  assist: "Call on an ally",
  blast: "Magic attack",
  fear: "Cause Fear",
  shatter: "Magic siege",
  spirit: "Spirit away",
  swap: "Swap Quest chips",
  test: "Test Loyalty",
  lend: "Lend Helpers",
  release: "Release a hostage",
};

interface OrderProps {
  move: OfferedMove;
  view: View;
  onPlayed?: () => void;
}

/** A move that rolls shows its odds first. */
export function Order({ move, view, onPlayed }: OrderProps) {
  const { play } = usePlay();
  const [weighing, setWeighing] = useState(false);
  const odds = view.odds[`${move.verb} ${move.target}`];
  const commit = () => {
    setWeighing(false);
    onPlayed?.();
    play(move);
  };
  return (
    <>
      <button
        type="button"
        class={`button realm-order ${STEPS.includes(move.verb) ? "primary" : ""}`}
        data-verb={move.verb}
        data-target={move.target || move.verb}
        aria-haspopup={odds && "dialog"}
        onClick={odds ? () => setWeighing(true) : commit}
      >
        {move.label}
        {odds && !odds.certain && (
          <small style={{ "--chance": `${odds.chance * 100}%` }}>
            {percent(odds.chance)}
            <span class="unseen"> chance</span>
          </small>
        )}
      </button>
      {weighing && odds && (
        <Dialog title={move.label} onClose={() => setWeighing(false)}>
          <OddsChart odds={odds} />
          <button
            type="button"
            class="button primary"
            data-verb={move.verb}
            data-roll
            onClick={commit}
          >
            {odds.certain ? "Go ahead" : "Roll the dice"}
          </button>
        </Dialog>
      )}
    </>
  );
}

function Targets({ moves, view }: { moves: OfferedMove[]; view: View }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const verb = moves[0]?.verb ?? "";
  const heading = HEADINGS[verb] ?? capital(verb);
  return (
    <>
      <button
        type="button"
        class="button realm-order"
        data-verb={verb}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {heading}…{" "}
        <span class="faded">
          {moves.length}
          <span class="unseen"> choices</span>
        </span>
      </button>
      {open && (
        <Dialog title={heading} class="realm-place" onClose={close}>
          <div class="realm-orders-list">
            {moves.map((move) => (
              <Order key={move.target} move={move} view={view} onPlayed={close} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

const kindOf = ({ verb, label }: OfferedMove) => {
  if (FREE.includes(verb)) return "Free";
  return label.startsWith("Cast ") ? "Spells" : "Actions";
};

export function Orders({ view }: { view: View }) {
  const { moves } = usePlay();
  if (view.prompt?.kind !== "Activation") return null;
  const offered = moves.filter(({ verb }) => !ELSEWHERE.includes(verb));
  return (
    <div class="realm-orders" key={moves[0]?.decision}>
      {["Actions", "Spells", "Free"].map((kind) => {
        const listed = offered.filter((move) => kindOf(move) === kind);
        const verbs = [...new Set(listed.map(({ verb }) => verb))];
        return (
          verbs.length > 0 && (
            <section key={kind} aria-label={kind}>
              <h3>{kind}</h3>
              <div class="realm-orders-list">
                {verbs.map((verb) => {
                  const alike = listed.filter((move) => move.verb === verb);
                  return alike[0] && alike.length === 1 ? (
                    <Order key={verb} move={alike[0]} view={view} />
                  ) : (
                    <Targets key={verb} moves={alike} view={view} />
                  );
                })}
              </div>
            </section>
          )
        );
      })}
    </div>
  );
}
