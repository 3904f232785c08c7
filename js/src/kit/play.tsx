// Playing by touch. Nothing here knows a rule: it lights what was offered and sends one back.

import "./play.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import type { OfferedMove, PlayView, SessionSnapshot } from "../generated/shared";
import { Emblem } from "./icon";
import { type PathTo, useAsk } from "./kernel";
import { memo } from "./memo";
import { useNotify } from "./notices";
import type { Arguments, RequestOf, Result } from "./requests";
import { listed } from "./words";

/** Where Python serves a table's session. */
export type TablePath = PathTo<SessionSnapshot>;

/** The id of a position that is only drawn, with no session behind it to ask. */
export const STILL = "";

interface Play {
  session: SessionSnapshot;
  view: PlayView;
  moves: OfferedMove[];
  /** Sends a request to the session's service. */
  send<Name extends RequestOf<"table">>(
    method: Name,
    ...args: Arguments<`table.${Name}`>
  ): Promise<Result<`table.${Name}`> | undefined>;
  play(move: OfferedMove): Promise<void>;
  /** One that is asked for while another is on its way goes back from where that one ends. */
  undo(): void;
  whyNot(target: string): string | null;
}

const PlayContext = createContext<Play | null>(null);
/** Apart from the rest, as no move changes it. */
const SeatsContext = createContext<Pick<PlayView, "players" | "tokens">>({
  players: [],
  tokens: [],
});

/** Null for a card that is shown away from any game. */
export const useOptionalPlay = () => useContext(PlayContext);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This component must be inside <Playing>.");
  return play;
}

interface PlayingProps {
  service: TablePath;
  session: SessionSnapshot;
  children: ComponentChildren;
}

export function Playing({ service, session, children }: PlayingProps) {
  const [ask, notify] = [useAsk(), useNotify()];
  const inFlight = useRef<OfferedMove | null>(null);
  const undoing = useRef<Promise<number | null | undefined> | null>(null);
  const { view } = session;
  const moves = view.prompt?.moves ?? [];

  const context: Play = {
    session,
    view,
    moves,
    send: (method, ...args) => ask(`${service as "table"}.${method}`, ...args),
    async play(move) {
      const { seat, decision, verb, target } = move;
      const sent = inFlight.current;
      if (sent?.decision === decision && sent.seat === seat) {
        if (sent.label !== move.label)
          notify(`Wait a moment: “${sent.label}” is still on its way.`);
        return;
      }
      inFlight.current = move;
      await context.send("play", { seat, decision, verb, target });
      if (inFlight.current === move) inFlight.current = null;
    },
    async undo() {
      const from = (version?: number | null) =>
        typeof version === "number" ? context.send("undo", { version }) : null;
      const undone = undoing.current?.then(from) ?? from(session.version);
      undoing.current = undone;
      await undone;
      if (undoing.current === undone) undoing.current = null;
    },
    whyNot(target) {
      if (!view.prompt) return "The game is over.";
      const kind = target.split(":")[0] ?? "";
      const { refusals } = view.prompt;
      return refusals[target] ?? refusals[kind] ?? view.unavailable[kind] ?? null;
    },
  };
  const { players, tokens } = view;
  const seats = useMemo(() => ({ players, tokens }), [players, tokens]);
  return (
    <SeatsContext.Provider value={seats}>
      <PlayContext.Provider value={context}>{children}</PlayContext.Provider>
    </SeatsContext.Provider>
  );
}

interface SpotProps {
  target: string;
  /** What it is, for those who cannot see it. A lit spot is named by its move. */
  label: string;
  /** What else it shows, whether or not it is lit. */
  detail?: string;
  class?: string;
  children?: ComponentChildren;
}

/** A place on a board. Touching it plays its move, or says why there is none. */
export function Spot({ target, label, detail, class: extra = "", children }: SpotProps) {
  const { session, view, moves, play, whyNot } = usePlay();
  const notify = useNotify();
  const move = moves.find((each) => each.target === target);
  const refuse = () => {
    const waiting = listed(view.waiting.map((seat) => view.players[seat] ?? ""));
    const reason = moves.length || !view.prompt ? whyNot(target) : null;
    notify(session.locked ?? reason ?? `Waiting for ${waiting}.`);
  };
  return (
    <button
      type="button"
      class={`spot ${extra} ${move ? "lit" : ""}`}
      data-target={target}
      data-verb={move?.verb}
      onClick={() => (move ? play(move) : refuse())}
    >
      <span class="unseen">{[move?.label ?? label, detail].filter(Boolean).join(", ")}</span>
      <span class="looks" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}

interface TokenProps {
  seat: number;
  /** What a screen reader says, with `$` for the player's name. Blank if that is beside it. */
  label?: string;
}

/** A seat's playing piece: its colour, and its emblem or else its number. */
export const Token = memo(function Token({ seat, label = "$" }: TokenProps) {
  const { players, tokens } = useContext(SeatsContext);
  const emblem = tokens[seat];
  const words = label.replace("$", () => players[seat] ?? "");
  return (
    <span class="token" data-seat={seat} role="img" aria-label={words} aria-hidden={!label}>
      {emblem === undefined ? seat + 1 : <Emblem name={emblem} />}
    </span>
  );
});
