import type { Space, View } from "../../generated/realm";
import { Dialog } from "../../kit/dialog";
import { usePlay } from "../../kit/play";
import { capital } from "../../kit/words";
import { CharacterSpot, Counter, condition } from "./card";
import { Order, STEPS } from "./orders";
import { Ground, piecesOf, Stack, TEAMS } from "./symbols";

function describe(space: Space, view: View): string {
  const holder = view.realms.find(({ name }) => name === space.realm)?.side;
  const ways = view.borders.flatMap(({ first, second, terrain }) => {
    const other = view.spaces[first + second - space.id];
    return [first, second].includes(space.id) ? `${other?.name} (${terrain})` : [];
  });
  return [
    holder ? `In ${space.realm}, which the ${TEAMS[holder]} hold` : "Outside Logres",
    space.homeland && `Homeland of the ${space.homeland}`,
    space.forest && "Forested",
    space.water && "By the water",
    space.door && `Its door is ${space.door}`,
    space.scried && `Scried by the ${TEAMS[space.scried]}`,
    `It borders ${ways.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** A space close up: who is there, and all that can be done to it or to them. */
export function Place({ space, view, onClose }: { space: Space; view: View; onClose: () => void }) {
  const { moves, whyNot } = usePlay();
  const here = `space:${space.id}`;
  const steps = moves.some(({ verb }) => STEPS.includes(verb));
  const offered = moves.some(({ verb, target }) => STEPS.includes(verb) && target === here);
  const { refusals = {} } = view.prompt ?? {};
  const occupied = space.characters.includes(view.turn?.character ?? -1);
  const barred = !offered && !occupied && (refusals[`move ${here}`] ?? (steps && whyNot(here)));
  const toll = view.turn?.reach.find((each) => each.space === space.id)?.actions;
  const cost = toll ? "Getting here takes the action." : "Getting here leaves the action.";
  const orders = (target: string) => (
    <div class="realm-orders-list">
      {moves
        .filter((move) => move.target === target)
        .sort((a, b) => Number(STEPS.includes(b.verb)) - Number(STEPS.includes(a.verb)))
        .map((move) => (
          <Order key={move.verb} move={move} view={view} onPlayed={onClose} />
        ))}
    </div>
  );
  return (
    <Dialog title={space.name} class="realm-place" onClose={onClose}>
      <p class="faded">
        {describe(space, view)} <Ground space={space} />
      </p>
      {moves.length > 0 && (barred || toll !== undefined) && (
        <p role="note">
          {barred} {toll !== undefined && cost}
        </p>
      )}
      {orders(here)}
      {piecesOf(view, space.characters).map((piece) => (
        <div key={piece.face.id} class="panel">
          <CharacterSpot piece={piece} view={view} class="realm-who">
            <Counter piece={piece} />
            <span>
              <b aria-hidden="true">{piece.face.title}</b> <Stack piece={piece} />
              <small>
                {capital(piece.face.archetype)}, Combat {piece.face.attributes.combat}.{" "}
                {condition(piece, view)}. {refusals[`character:${piece.face.id}`]}
              </small>
            </span>
          </CharacterSpot>
          {orders(`character:${piece.face.id}`)}
        </div>
      ))}
    </Dialog>
  );
}
