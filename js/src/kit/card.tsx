import "./card.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Emblem } from "./icon";

/** What goes where on a card. */
export interface Layout {
  kind: string;
  topLeft?: ComponentChildren;
  topRight?: ComponentChildren;
  lines?: ComponentChildren[];
  bottomLeft?: ComponentChildren;
  points?: number;
}

interface CardFrameProps extends Layout {
  face: { name: string; emblem: string; stand_in?: boolean };
  /** A game's CSS sets `--frame` to a colour for each `[data-deck]`. */
  deck: string;
  large?: boolean;
}

/** True inside a control that says the card's name, so that a screen reader says it once. */
export const AlreadyNamed = createContext(false);

/** Any game's card. Its width is `--card`, or `--large-card`. */
export function CardFrame(props: CardFrameProps) {
  const { face, deck, large, kind, topLeft, topRight, lines = [], bottomLeft, points } = props;
  return (
    <div class={`card ${large ? "large" : "small"}`} data-deck={deck}>
      <div class="card-name" aria-hidden={useContext(AlreadyNamed)}>
        {face.name}
      </div>
      <div class="card-art">
        <Emblem name={face.emblem} />
        {topLeft && <span class="corner left">{topLeft}</span>}
        {topRight && <span class="corner right">{topRight}</span>}
      </div>
      <div class="card-kind">
        {kind}
        {large && face.stand_in && " · stand-in"}
      </div>
      <div class="card-lines">{lines.map((line) => line && <div>{line}</div>)}</div>
      {(bottomLeft || points !== undefined) && (
        <div class="card-foot">
          <span>{bottomLeft}</span>
          {points !== undefined && (
            <span class="card-points">
              {points}
              <span class="unseen"> points</span>
            </span>
          )}
        </div>
      )}
    </div>
  );
}
