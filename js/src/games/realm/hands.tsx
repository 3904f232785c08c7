import type { Turn, View } from "../../generated/realm";
import { Token, usePlay } from "../../kit/play";
import { Card, CharacterSpot, Counter, condition, whereabouts } from "./card";
import { Defences } from "./odds";
import { Orders } from "./orders";
import { Arms, piecesOf, Stack } from "./symbols";

function Cards({ ids, view }: { ids: number[]; view: View }) {
  return (
    <div class="realm-cards">
      {piecesOf(view, ids).map((piece) => (
        <div key={piece.face.id}>
          <CharacterSpot piece={piece} view={view}>
            <Card face={piece.face} piece={piece} />
          </CharacterSpot>
          <small>{whereabouts(piece, view)}</small>
          <Stack piece={piece} />
        </div>
      ))}
    </div>
  );
}

function Active({ turn, view }: { turn: Turn; view: View }) {
  const piece = view.characters[turn.character];
  if (!piece) return null;
  const helper = turn.assistant === null ? undefined : view.characters[turn.assistant];
  return (
    <div class="realm-active">
      <CharacterSpot piece={piece} view={view} class="realm-who">
        <Counter piece={piece} />
        <span>
          <b aria-hidden="true">{piece.face.title}</b> <Stack piece={piece} />
          <small>
            {whereabouts(piece, view)}. {condition(piece, view)}.
            {helper && ` Assisted by ${helper.face.name}.`}
            {turn.boons > 0 && ` Boons staked: ${turn.boons}.`}
          </small>
        </span>
      </CharacterSpot>
      {(["move", "action"] as const).map((what) => (
        <span key={what} class="realm-allowance" data-left={turn[what]}>
          {turn.left[what] > 1 ? `${turn.left[what]} ${what}s` : what}
          <span class="unseen">{turn[what] ? " left" : " spent"}</span>
        </span>
      ))}
    </div>
  );
}

/** The business of the moment: cards to choose from, or the character in play and its orders. */
export function Council({ view }: { view: View }) {
  const { moves } = usePlay();
  const seat = view.seat ?? view.waiting[0] ?? 0;
  const fromHand = moves.some(({ verb }) => verb === "return");
  return (
    <section class="realm-council panel" aria-label="In play">
      {view.turn ? <Active turn={view.turn} view={view} /> : <h2>{view.players[seat]}'s hand</h2>}
      {(!view.turn || fromHand) && <Cards ids={view.hands[seat] ?? []} view={view} />}
      <Choices view={view} />
    </section>
  );
}

/** One player's cards at all times, and the business of the moment while it is theirs. */
export function Hand({ view, seat }: { view: View; seat: number }) {
  const [side, held = []] = [view.sides[seat], view.hands[seat]];
  return (
    <section class="realm-council panel" aria-label={`${view.players[seat]}'s hand`}>
      <h2>
        {side && <Arms side={side} />} {view.players[seat]}'s hand
      </h2>
      {held.length ? <Cards ids={held} view={view} /> : <p class="faded">No cards in hand.</p>}
      {view.turn?.seat === seat && <Active turn={view.turn} view={view} />}
      {view.waiting.includes(seat) && <Choices view={view} />}
      {view.seat === seat && <Defences odds={view.odds} />}
    </section>
  );
}

/** Cards just drawn, Quests to put in order, and orders. */
function Choices({ view }: { view: View }) {
  const { moves, play } = usePlay();
  return (
    <>
      {view.drawn.length > 0 && <Cards ids={view.drawn} view={view} />}
      {view.quests.foreseen.map(({ id, name, text }) => {
        const move = moves.find(({ target }) => target === `quest:${id}`);
        return (
          move && (
            <button
              key={id}
              type="button"
              class="realm-quest"
              data-target={move.target}
              data-verb={move.verb}
              onClick={() => play(move)}
            >
              <b>{name}</b> {text}
            </button>
          )
        );
      })}
      <Orders view={view} />
    </>
  );
}

interface HandsProps {
  view: View;
  seatNote?: (seat: number) => preact.ComponentChildren;
}

/** Hands are open. */
export function Hands({ view, seatNote }: HandsProps) {
  const shownLarge = view.turn ? null : (view.seat ?? view.waiting[0]);
  return (
    <ul class="realm-hands panel" aria-label="Players">
      {view.sides.map((side, seat) => (
        <li key={seat} aria-current={view.waiting.includes(seat)}>
          <Token seat={seat} label="" />
          <Arms side={side} />
          <b>
            {view.players[seat]} {seatNote?.(seat)}
          </b>
          {seat !== shownLarge &&
            piecesOf(view, view.hands[seat] ?? []).map((piece) => (
              <CharacterSpot key={piece.face.id} piece={piece} view={view}>
                <Counter piece={piece} />
              </CharacterSpot>
            ))}
        </li>
      ))}
    </ul>
  );
}
