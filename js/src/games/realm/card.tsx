import "./card.css";
import type { Face, Piece, View } from "../../generated/realm";
import { CardFrame } from "../../kit/card";
import { CardSpot } from "../../kit/card-spot";
import { Emblem } from "../../kit/icon";
import { capital } from "../../kit/words";
import { ALLEGIANCES, piecesOf, Stack } from "./symbols";

const STRENGTHS_SHOWN = 3;

interface CardProps {
  face: Face;
  /** The character as it stands in a game. */
  piece?: Piece;
  large?: boolean;
}

/** A small card gives only the best attributes. */
export function Card({ face, piece, large }: CardProps) {
  const all = Object.entries(face.attributes);
  const best = all.filter(([, value]) => value).sort(([, a], [, b]) => b - a);
  const attributes = (
    <dl class="realm-attributes">
      {(large ? all : best.slice(0, STRENGTHS_SHOWN)).map(([name, value]) => (
        <div key={name} data-none={!value}>
          <dt>{capital(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
  const allegiance = piece?.side ?? face.allegiance;
  return (
    <CardFrame
      face={{ ...face, name: large ? face.title : face.name }}
      deck={`realm-${allegiance}`}
      large={large}
      kind={large ? `${ALLEGIANCES[allegiance]} ${face.archetype}` : face.archetype}
      lines={large ? [attributes, <i>{notes(face)}</i>, ...face.powers] : [attributes]}
    />
  );
}

const notes = ({ mounted, helpers, most_helpers, by_quest, basic }: Face) =>
  [
    mounted && "Mounted",
    most_helpers > 0 && `Helpers: ${helpers}, at most ${most_helpers}`,
    by_quest && "Enters by a Quest",
    !basic && "Full game only",
  ]
    .filter(Boolean)
    .join(" · ");

/** In words, what has befallen a character. */
export function condition(piece: Piece, view: View): string {
  const names = (ids: number[]) =>
    piecesOf(view, ids)
      .map(({ face }) => face.name)
      .join(", ");
  return [
    piece.side ? ALLEGIANCES[piece.side] : "On neither side",
    !piece.revealed && "treachery unknown",
    piece.wounds > 0 && `${piece.hurt ? "hurt" : "grazed"} (${piece.lives} wounds kill)`,
    piece.captor !== null && `hostage of ${names([piece.captor])}`,
    piece.hostages.length > 0 && `holds ${names(piece.hostages)}`,
    ...piece.items.map((item) => `bears ${item === "Grail" ? "the Grail" : item}`),
    ...piece.marks,
  ]
    .filter(Boolean)
    .join(", ");
}

export const whereabouts = ({ space }: Piece, view: View) =>
  space === null ? "Not yet placed" : view.spaces[space]?.name;

/** Loyals are round and Usurpers square, with a broken rim until they are revealed. */
export const Counter = ({ piece }: { piece: Piece }) => (
  <span
    class="realm-counter"
    data-side={piece.side ?? "none"}
    data-revealed={piece.revealed}
    data-held={piece.captor !== null}
  >
    <Emblem name={piece.face.emblem} />
  </span>
);

interface CharacterSpotProps {
  piece: Piece;
  view: View;
  class?: string;
  children: preact.ComponentChildren;
}

/** Anything that stands for a character's card: touching it shows the card, and plays it. */
export function CharacterSpot({ piece, view, ...props }: CharacterSpotProps) {
  const enlarged = (
    <div class="realm-enlarged">
      <Card face={piece.face} piece={piece} large />
      <p class="panel">
        <b>{whereabouts(piece, view)}.</b> {condition(piece, view)}. <Stack piece={piece} />
        <small>
          <b>{capital(piece.face.archetype)}.</b> {view.archetypes[piece.face.archetype]}
        </small>
      </p>
    </div>
  );
  return (
    <CardSpot
      target={`card:${piece.face.id}`}
      name={piece.face.title}
      enlarged={enlarged}
      {...props}
    />
  );
}
