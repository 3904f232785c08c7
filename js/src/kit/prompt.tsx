import "./prompt.css";
import undoIcon from "icon:anticlockwise-rotation";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isShield } from "./double-tap";
import { Icon } from "./icon";
import { listed, Token, usePlay } from "./play";
import type { Move } from "./types";

interface PromptBarProps {
  /** Verbs that get a button even though they have a spot on the table. */
  handy?: string[];
  /** Verbs that are open at most decisions, and so are not what this one is about. */
  incidental?: string[];
  /** Beside the name: what the player has to spend. */
  status?: ComponentChildren;
  tools?: ComponentChildren;
}

/** Says whose decision it is and what it is. It has a button for each move with nothing to touch. */
export function PromptBar({ handy = [], incidental = [], status, tools }: PromptBarProps) {
  const { sitting, view, moves, play, send } = usePlay();
  const bar = useRef<HTMLElement>(null);
  const drawn = useDrawnTargets(bar);
  useLeadTheEye(bar, `${moves[0]?.seat}/${moves[0]?.decision}/${sitting.curtain}`, incidental);

  const buttons = moves.filter(
    (move) => handy.includes(move.verb) || !drawn.has(move.target || move.verb),
  );
  const asked = sitting.curtain ?? moves[0]?.seat;
  const seats = asked === undefined ? view.waiting : [asked];
  const names = listed(seats.map((seat) => view.players[seat] ?? ""));
  const onlyWayOn = (move: Move) => moves.every((m) => m === move || incidental.includes(m.verb));

  return (
    <section class="prompt" ref={bar} aria-label="Prompt" data-version={sitting.version}>
      <div class="prompt-tokens">
        {seats.map((seat) => (
          <Token key={seat} seat={seat} />
        ))}
      </div>
      <div class="prompt-who">
        <b role="status">
          {view.result ? "Game over" : asked === undefined ? `Waiting for ${names}` : names}
        </b>
        {status}
      </div>
      <p class="prompt-text" role="status">
        {sitting.trouble ?? view.result?.reason ?? view.prompt?.text}
      </p>
      <div class="prompt-moves">
        {sitting.trouble && (
          <button type="button" class="button primary" onClick={() => send("retry")}>
            Try again
          </button>
        )}
        {buttons.map((move) => (
          <button
            key={`${move.verb} ${move.target}`}
            type="button"
            class={`button ${onlyWayOn(move) ? "primary" : ""}`}
            data-verb={move.verb}
            onClick={() => play(move)}
          >
            {move.label}
          </button>
        ))}
      </div>
      <div class="prompt-tools">
        {sitting.seats.length > 0 && !view.result && (
          <button
            type="button"
            class="button round"
            aria-label="Undo"
            data-repeats
            title="Undo, back to the last roll or revealed card"
            disabled={!sitting.can_undo}
            onClick={() => send("undo", { version: sitting.version })}
          >
            <Icon path={undoIcon} />
          </button>
        )}
        {tools}
      </div>
    </section>
  );
}

type Anchor = { current: HTMLElement | null };

const tableOf = (anchor: Anchor) => anchor.current?.closest<HTMLElement>("[data-table]");

/** The targets that the boards around the bar have drawn, or verbs for moves with none. */
function useDrawnTargets(bar: Anchor): Set<string> {
  const [drawn, setDrawn] = useState("");
  useLayoutEffect(() => {
    const spots = tableOf(bar)?.querySelectorAll<HTMLElement>("[data-target]") ?? [];
    setDrawn([...spots].map((spot) => spot.dataset.target).join("\n"));
  });
  return new Set(drawn.split("\n").filter(Boolean));
}

/** Brings each new decision into view, or under the keyboard, for someone using this table. */
function useLeadTheEye(bar: Anchor, decision: string, incidental: string[]) {
  const input = useRef<string | null>(null);
  useEffect(() => {
    const note = (event: Event) => {
      if (isShield(event.composedPath()[0])) return;
      const table = tableOf(bar);
      input.current = table && event.composedPath().includes(table) ? event.type : null;
    };
    const types = ["keydown", "pointerdown"];
    for (const type of types) document.addEventListener(type, note, true);
    return () => {
      for (const type of types) document.removeEventListener(type, note, true);
    };
  }, [bar]);

  useEffect(() => {
    const table = tableOf(bar);
    if (!table || !input.current || table.querySelector("dialog[open]")) return;
    const offered = [...table.querySelectorAll<HTMLElement>("[data-verb]")];
    const main = offered.filter((each) => !incidental.includes(each.dataset.verb ?? ""));
    const first = main.find((each) => each.closest(".scene")) ?? main[0];
    if (input.current === "keydown") (first?.closest<HTMLElement>(".curtain") ?? first)?.focus();
    else if (!first?.closest(".dock")) first?.scrollIntoView({ block: "nearest" });
  }, [bar, decision]);
}
