// One side of the table: its player, the cards in play, the inkwell and the two piles.

import "./mat.css";
import drop from "icon:drop";
import cards from "icon:poker-hand";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Piece, Side, View } from "../../generated/lorcana";
import { CardSpot } from "../../kit/card-spot";
import { Dialog } from "../../kit/dialog";
import { Icon } from "../../kit/icon";
import { usePulse } from "../../kit/motion";
import { Card, CardBack, LooseCard, stateOf } from "./card";
import { Marker } from "./race";
import { Sign } from "./symbols";

interface MatProps {
  view: View;
  side: Side;
  seat: number;
  note?: ComponentChildren;
}

export function Mat({ view, side, seat, note }: MatProps) {
  const villain = seat === view.sides.length ? view.villain : null;
  const active = view.active.includes(seat) && view.round > 0 && !view.result;
  const lore = usePulse<HTMLElement>(side.lore);
  const about = side.out ? "Out of the game" : villain ? `Draws ${villain.draws}` : side.deck_name;
  return (
    <section
      class={`lorcana-mat ${villain ? "lorcana-villain" : ""}`}
      data-seat={villain ? undefined : seat}
      style={{ flexGrow: 3 + side.play.length }}
      data-active={active}
      data-out={side.out}
      aria-label={side.name}
    >
      <header>
        <CardSpot
          class="lorcana-player"
          target={`seat:${seat}`}
          name={side.name}
          enlarged={<Summary side={side} />}
        >
          <Marker seat={seat} label="" />
          <span>
            <b aria-hidden="true">{side.name}</b>
            <small>{active ? "Playing" : about}</small>
          </span>
        </CardSpot>
        {note}
        <b class="lorcana-lore" ref={lore} role="status" aria-label={`${side.name}'s`}>
          <Sign of="lore" />
          {side.lore}
        </b>
        <Inkwell ink={side.ink} />
        <span class="lorcana-held">
          <Icon path={cards} label="Cards in hand" /> {side.hand_size}
        </span>
        <Piles side={side} seat={seat} />
      </header>
      <InPlay pieces={side.play} marked={view.marked}>
        {villain && <LooseCard face={villain.battleground} target="battleground" />}
      </InPlay>
    </section>
  );
}

function Summary({ side: { lore, goal, ink, hand_size, deck } }: { side: Side }) {
  return (
    <p class="panel">
      {lore} of {goal} lore. {ink.ready} of {ink.total} ink ready. {hand_size} in hand, {deck} in
      the deck.
    </p>
  );
}

const MOST_WELLS = 12;

export function Inkwell({ ink }: { ink: Side["ink"] }) {
  const label = `${ink.ready} of ${ink.total} ink ready`;
  return (
    <span class="lorcana-inkwell">
      <span role="img" aria-label={label}>
        {Array.from({ length: Math.min(ink.total, MOST_WELLS) }, (_, at) => (
          <i key={at} data-ready={at < ink.ready} />
        ))}
      </span>
      <b aria-hidden="true">
        {ink.ready}/{ink.total} ink
      </b>
      {ink.drops > 0 && (
        <b>
          +{ink.drops} <Icon path={drop} label="ink drops" />
        </b>
      )}
    </span>
  );
}

function Piles({ side, seat }: { side: Side; seat: number }) {
  const [open, setOpen] = useState(false);
  const top = side.discard.at(-1);
  const title = `${side.name}'s discard`;
  return (
    <div class="lorcana-piles">
      <CardSpot
        target={`deck:${seat}`}
        name={`${side.name}'s deck`}
        enlarged={<p class="panel">{side.deck} left in the deck.</p>}
      >
        {side.deck ? <CardBack /> : <div class="card small empty" />}
        <span class="deck-count">{side.deck}</span>
      </CardSpot>
      <button type="button" disabled={!top} onClick={() => setOpen(true)}>
        <span class="unseen">{title}</span>
        <span aria-hidden="true">
          {top ? <Card face={top} /> : <div class="card small empty" />}
        </span>
        {top && <span class="deck-count">{side.discard.length}</span>}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="lorcana-spread">
            {side.discard.map((face, at) => (
              <LooseCard key={at} face={face} target={`discard:${seat}:${at}`} />
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface InPlayProps {
  pieces: Piece[];
  marked: string[];
  children: ComponentChildren;
}

/** Characters, then each location with those who are at it, then items. */
function InPlay({ pieces, marked, children }: InPlayProps) {
  const ofType = (type: string) => pieces.filter(({ face }) => face.type === type);
  const draw = (piece: Piece) => (
    <PieceSpot key={piece.id} piece={piece} marked={marked.includes(`card:${piece.id}`)} />
  );
  const at = (place: number | null) => ofType("character").filter((each) => each.at === place);
  return (
    <div class="lorcana-play" style={{ "--pieces": pieces.length + Number(Boolean(children)) }}>
      {children}
      {at(null).map(draw)}
      {ofType("location").map((place) => (
        <fieldset key={place.id} class="lorcana-place" aria-label={`At ${place.face.name}`}>
          {[place, ...at(place.id)].map(draw)}
        </fieldset>
      ))}
      {ofType("item").map(draw)}
    </div>
  );
}

function PieceSpot({ piece, marked }: { piece: Piece; marked: boolean }) {
  const { face, damage, under } = piece;
  const counter = usePulse<HTMLElement>(damage);
  return (
    <div class="lorcana-piece" data-exerted={piece.exerted} data-stacked={under > 0}>
      <CardSpot
        target={`card:${piece.id}`}
        name={face.full_name}
        enlarged={<Card face={face} piece={piece} large />}
      >
        <Card face={face} piece={piece} />
        <span class="unseen">{stateOf(piece)}</span>
      </CardSpot>
      <span class="lorcana-damage" ref={counter} hidden={!damage} aria-hidden="true">
        {damage}
      </span>
      {(marked || piece.drying) && <span class="lorcana-tag">{marked ? "Chosen" : "Drying"}</span>}
    </div>
  );
}
