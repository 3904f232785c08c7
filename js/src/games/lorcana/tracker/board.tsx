import undoIcon from "icon:anticlockwise-rotation";
import menuIcon from "icon:hamburger-menu";
import historyIcon from "icon:scroll-unfurled";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { MatchVariant, TrackedMatch } from "../../../generated/lorcana";
import { Dialog } from "../../../kit/dialog";
import { Icon } from "../../../kit/icon";
import { useDraft } from "../../../kit/storage";
import { listed } from "../../../kit/words";
import { awaitsStarter, Counter } from "./counter";
import { seating } from "./seating";
import type { Enter, Send } from "./taps";

/** Whether each counter is turned to its player. */
const Facing = v.object({ facing: v.boolean() });

interface BoardProps {
  match: TrackedMatch;
  variant: MatchVariant;
  send: Send;
  /** How many taps have yet to be counted. */
  waiting: number;
  onNew: () => void;
}

export function Board({ match, variant, send, waiting, onNew }: BoardProps) {
  const [chosen, choose] = useDraft("lorcana-tracker:facing", Facing);
  const facing = chosen?.facing ?? matchMedia("(pointer: coarse)").matches;
  const [open, setOpen] = useState<"history" | "menu" | null>(null);
  const close = () => setOpen(null);
  const enter: Enter = (entry) => send("enter", { entry });
  const awake = useWakeLock();
  const onItsSide = useOnItsSide();

  const tool = (label: string, path: string, onClick: () => void, disabled = false) => (
    <button
      type="button"
      class="button round"
      aria-label={label}
      data-repeats={label === "Undo" || undefined}
      {...{ onClick, disabled }}
    >
      <Icon path={path} />
    </button>
  );
  const choice = (label: string, act: () => void) => (
    <button type="button" class="button" onClick={() => [close(), act()]}>
      {label}
    </button>
  );
  return (
    <div class="tracker">
      <div class="tracker-counters">
        {seating(match.sides.length, facing, onItsSide).map((place, seat) => (
          <Counter key={seat} {...{ match, variant, seat, place, enter, waiting }} />
        ))}
      </div>
      {waiting > 0 && (
        <p class="tracker-waiting">
          {waiting === 1 ? "1 tap is" : `${waiting} taps are`} waiting to be counted
        </p>
      )}
      <div class="tracker-bar">
        <p role="status">
          {standing(match, variant)}
          {!awake && <small>This browser will not keep the screen awake.</small>}
        </p>
        {match.outcome && (
          <button
            type="button"
            class="button primary"
            onClick={() => (match.over ? onNew() : send("next_game"))}
          >
            {match.over ? "New match" : "Next game"}
          </button>
        )}
        {tool("Undo", undoIcon, () => send("undo"), !match.can_undo)}
        {tool("History", historyIcon, () => setOpen("history"))}
        {tool("Menu", menuIcon, () => setOpen("menu"))}
      </div>
      {open === "history" && (
        <Dialog title="History, latest first" onClose={close}>
          <ol class="tracker-history">
            {match.history.toReversed().map(([seat, text], at) => (
              <li key={at} data-seat={seat ?? undefined}>
                {text}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title="Menu" class="tracker-menu" onClose={close}>
          {choice(facing ? "Turn all counters to me" : "Turn each counter to its player", () =>
            choose({ facing: !facing }),
          )}
          {!variant.empty_deck_loses &&
            !match.outcome &&
            choice("Call a draw", () => enter({ type: "draw" }))}
          {choice("Set up a new match", onNew)}
          {!awake && (
            <p class="faded">
              Browsers keep the screen awake only over HTTPS, and not while saving the battery. Turn
              off your phone's auto-lock instead. The score is kept either way.
            </p>
          )}
        </Dialog>
      )}
    </div>
  );
}

function standing(match: TrackedMatch, variant: MatchVariant): string {
  const { sides, outcome, starter } = match;
  const game = match.best_of > 1 ? `Game ${match.game}` : variant.title;
  if (outcome) {
    const winners = listed(outcome.winners.map((seat) => sides[seat]?.name ?? ""));
    return match.over && match.best_of > 1 ? `${winners} takes the match.` : outcome.reason;
  }
  if (starter !== null) return `${game} · ${sides[starter]?.name} goes first`;
  return awaitsStarter(match) ? `${game} · ${sides[match.chooser]?.name} chooses who starts` : game;
}

/** Whether the screen is wide and short, as a phone on its side is. */
function useOnItsSide(): boolean {
  const [query] = useState(() => matchMedia("(height < 500px) and (orientation: landscape)"));
  const [matches, setMatches] = useState(query.matches);
  useEffect(() => {
    const look = () => setMatches(query.matches);
    look();
    query.addEventListener("change", look);
    return () => query.removeEventListener("change", look);
  }, [query]);
  return matches;
}

/** Keeps the screen lit, or gives false. The lock lapses whenever the page is hidden. */
function useWakeLock(): boolean {
  const [awake, setAwake] = useState(true);
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    const take = async () => {
      if (document.hidden) return;
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      setAwake(lock !== undefined);
    };
    const taken = take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      taken.then(() => lock?.release());
    };
  }, []);
  return awake;
}
