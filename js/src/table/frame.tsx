// What every game's table sits in: the prompt bar, the stage above it, and the ending.

import "./frame.css";
import "./stage.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HintButton, Review } from "../coach";
import type { PlayView } from "../generated/shared";
import { onBack } from "../kit/back";
import { Curtain } from "../kit/curtain";
import { useSnapshot } from "../kit/kernel";
import { focusIsLost } from "../kit/keyboard";
import { Playing, STILL, type TablePath, usePlay } from "../kit/play";
import { PromptBar } from "../kit/prompt";
import { BotTraceback } from "../kit/traceback";
import { Ranking } from "./ranking";

/** What the page around a table can put into it. */
export interface TableProps {
  service: TablePath;
  /** Fill the window's height, as the only thing on the page. */
  fullPage?: boolean;
  /** In place of the prompt bar. */
  prompt?: ComponentChildren;
  /** False leaves out the coach's hints. */
  hints?: boolean;
  /** Give a button to every move that is off the screen. */
  spelledOut?: boolean;
  /** Show only these boards, if the game has several. Moves on the others become buttons. */
  boards?: string[];
  /** Above everything. */
  banner?: ComponentChildren;
  /** Below the review, which takes the place of the table and its banner. */
  reviewBanner?: ComponentChildren;
  /** More entries for the menu. */
  menu?: ComponentChildren;
  /** Beside a player's name. */
  seatNote?: (seat: number) => ComponentChildren;
  /** More buttons under the final score. */
  afterGame?: ComponentChildren;
}

/** Makes a table of a component that draws a view: that of the session, once there is one. */
export function seated<Props extends TableProps, View extends PlayView>(
  Played: ComponentType<Props & { view: View }>,
) {
  return (props: Omit<Props, "view">) => {
    const { service } = props as TableProps;
    const session = useSnapshot(service);
    if (!session) return null;
    return (
      <Playing key={session.id} service={service} session={session}>
        <Played {...(props as Props)} view={session.view as View} />
      </Playing>
    );
  };
}

const NOBODY = {
  id: STILL,
  locked: "This position is only to look at.",
  version: 0,
  curtain: null,
  seats: [],
  bots: [],
  can_undo: false,
  trouble: null,
};

/** Boards to look at, with no prompt bar and nothing to play. */
export function Still({ view, children }: { view: PlayView; children: ComponentChildren }) {
  const prompt = view.prompt && { ...view.prompt, moves: [] };
  return (
    <Playing service="table" session={{ ...NOBODY, view: { ...view, prompt } }}>
      <div class="table">{children}</div>
    </Playing>
  );
}

interface FrameProps<View> extends TableProps {
  class?: string;
  /** The boards. */
  children: ComponentChildren;
  /** Draws a past position, for the review. */
  still: ComponentType<{ view: View }>;
  /** A `.scene` that has the whole table's attention. The ending waits for it. */
  scene?: ComponentChildren;
  /** Just above the prompt bar. */
  flash?: ComponentChildren;
  /** The final score, if a plain ranking will not do. */
  outcome?: ComponentChildren;
  handy?: string[];
  incidental?: string[];
  status?: ComponentChildren;
  note?: ComponentChildren;
  onExplain?: () => void;
}

export function TableFrame<View>(props: FrameProps<View>) {
  const { service, scene, onExplain } = props;
  const { session, view, moves } = usePlay();
  const [ending, setEnding] = useState<"score" | "table" | "review">("score");
  const reviewing = view.result !== null && ending === "review";
  const showing = (what: typeof ending, label: string) => (
    <button type="button" class="button" onClick={() => setEnding(what)}>
      {label}
    </button>
  );

  if (reviewing) {
    return (
      <Reviewing onClose={() => setEnding("score")}>
        <Review service={service} still={props.still} />
        {props.reviewBanner}
      </Reviewing>
    );
  }
  const final = view.result && ending === "score" && (
    <section class="scene final" aria-label="Final score" tabIndex={-1}>
      {props.outcome ?? <Ranking result={view.result} />}
      <footer>
        {props.afterGame}
        {showing("review", "Review the game")}
        {showing("table", "See the table")}
      </footer>
    </section>
  );
  const tools = (
    <>
      {props.hints !== false && moves.length > 1 && <HintButton service={service} />}
      {view.prompt && onExplain && (
        <button type="button" class="button round" aria-label="Explain this" onClick={onExplain}>
          ?
        </button>
      )}
      {ending === "table" && showing("score", "Final score")}
    </>
  );
  return (
    <div class={`table ${props.class ?? ""} ${props.fullPage ? "full-page" : ""}`} data-table>
      {props.banner}
      {props.children}
      <div class="dock">
        <div class="stage">
          {session.curtain === null ? scene || final : <Curtain seat={session.curtain} />}
        </div>
        {props.flash}
        <BotTraceback />
        {props.prompt || (
          <PromptBar
            handy={props.handy}
            incidental={props.incidental}
            spelledOut={props.spelledOut}
            status={props.status}
            note={props.note}
            tools={tools}
          />
        )}
      </div>
    </div>
  );
}

/** It takes the table's place, and closes as a dialog does. */
function Reviewing({ onClose, children }: { onClose: () => void; children: ComponentChildren }) {
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (focusIsLost()) back.current?.focus();
    return onBack(onClose);
  }, []);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" || (event.target as Element).closest("dialog")) return;
    event.stopPropagation(); // Or JupyterLab takes the focus for the cell.
    onClose();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls in it
    <div class="table reviewing" onKeyDown={onKeyDown}>
      <div>
        <button type="button" class="button" ref={back} onClick={onClose}>
          Back to the final score
        </button>
      </div>
      {children}
    </div>
  );
}
