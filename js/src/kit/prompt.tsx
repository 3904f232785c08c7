import "./prompt.css";
import undoIcon from "icon:anticlockwise-rotation";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { OfferedMove } from "../generated/shared";
import { Icon } from "./icon";
import { Token, usePlay } from "./play";
import { type Bar, scrollTo, useLeadTheEye, useWhereabouts } from "./sight";
import { listed } from "./words";

interface PromptBarProps {
  /** Verbs that get a button even though they have a spot on the table. */
  handy?: string[];
  /** Verbs that are open at most decisions, and so are not what this one is about. */
  incidental?: string[];
  /** Give a button to every move whose spot is off the screen, for someone new to the table. */
  spelledOut?: boolean;
  /** Beside the viewer's name, while the decision is theirs: what they have to spend. */
  status?: ComponentChildren;
  /** Beside whichever name is shown, so it must say whom it is about. */
  note?: ComponentChildren;
  tools?: ComponentChildren;
}

/** A board draws a move by its target or, if it has none, by its verb. */
const spotOf = (move: OfferedMove) => move.target || move.verb;

/** Says whose decision it is and what it is. It has a button for each move with nothing to touch. */
export function PromptBar(props: PromptBarProps) {
  const { handy = [], incidental = [], spelledOut, status, note, tools } = props;
  const { session, view, moves, play, undo, send } = usePlay();
  const bar = useRef<HTMLElement>(null);
  const spots = useWhereabouts(bar, moves.map(spotOf));
  const located = moves.every((move) => spotOf(move) in spots);
  const decision = `${moves[0]?.seat}/${moves[0]?.decision}/${session.curtain}`;
  useLeadTheEye(bar, located ? decision : null, incidental);

  // A button hides more of the table, so none is given before its spot has been looked for.
  const place = (move: OfferedMove) => spots[spotOf(move)] ?? "in sight";
  // Buttons for many cards that are cut off would hide them altogether.
  const nearEnough = moves.length > 2 ? ["in sight", "cut off"] : ["in sight"];
  const needsButton = (move: OfferedMove) =>
    spelledOut ? !nearEnough.includes(place(move)) : place(move) === "nowhere";
  const buttons = moves.filter((move) => handy.includes(move.verb) || needsButton(move));
  // A button does not say what a card does, so a newcomer is shown the way to the card as well.
  const onBoards = moves.filter((move) => spelledOut || !buttons.includes(move));
  const main = onBoards.filter(({ verb }) => spelledOut || !incidental.includes(verb));
  const [below = [], above = []] = [["cut off", "below"], ["above"]].map((side) =>
    (main.length ? main : onBoards).filter((move) => side.includes(place(move))),
  );
  const unseen = below.length ? below : above;
  const asked = session.curtain ?? moves[0]?.seat;
  const seats = asked === undefined ? view.waiting : [asked];
  const names = listed(seats.map((seat) => view.players[seat] ?? ""));
  const isAside = ({ verb }: OfferedMove) => incidental.includes(verb) && !spelledOut;
  const onlyWayOn = (move: OfferedMove) => moves.every((other) => other === move || isAside(other));

  // A screen reader announces a question only to the one who is asked.
  const [own, question] = [asked !== undefined, view.prompt?.text];
  const news = session.trouble ?? view.result?.reason;
  const pointer = unseen.length > 0 && <MoreChoices bar={bar} moves={unseen} up={!below.length} />;

  return (
    <>
      {!spelledOut && pointer}
      <section class="prompt" ref={bar} aria-label="Prompt" data-version={session.version}>
        <div class="prompt-tokens">
          {seats.map((seat) => (
            <Token key={seat} seat={seat} label="" />
          ))}
        </div>
        <div class="prompt-who">
          <b>
            <span role="status">{view.result ? "Game over" : !own && `Waiting for ${names}`}</span>
            {own && names}
          </b>
          {moves.length > 0 && status}
          {note}
        </div>
        <p class="prompt-text">
          <span role="status">
            {own && <span class="unseen">Your choice, {names}. </span>}
            {news ?? (own && question)}
          </span>
          {!own && !news && <q>{question}</q>}
        </p>
        <div class="prompt-moves">
          {session.trouble && (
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
          {spelledOut && pointer}
          {session.seats.length > 0 && !view.result && (
            <button
              type="button"
              class="button round"
              aria-label="Undo"
              data-repeats
              title="Undo, back to the last roll or revealed card"
              aria-disabled={!session.can_undo} // It keeps the focus, so one Enter too many is no move.
              onClick={() => session.can_undo && undo()}
            >
              <Icon path={undoIcon} />
            </button>
          )}
          {tools}
        </div>
      </section>
    </>
  );
}

/** Points to lit things that are off the screen, and scrolls to them. The keyboard needs no such help. */
function MoreChoices({ bar, moves, up }: { bar: Bar; moves: OfferedMove[]; up: boolean }) {
  const targets = [...new Set(moves.map(spotOf))];
  return (
    <button
      type="button"
      class="more-choices"
      aria-hidden="true"
      tabIndex={-1}
      onClick={() => scrollTo(bar, targets)}
    >
      <span>
        {up ? "↑" : "↓"}{" "}
        <span class="more-choices-what">
          {moves.length > 1 ? `${moves.length} more choices` : moves[0]?.label}
        </span>
      </span>
    </button>
  );
}
