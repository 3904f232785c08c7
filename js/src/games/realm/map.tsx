import "./map.css";
import { useState } from "preact/hooks";
import type { Space, View } from "../../generated/realm";
import { usePlay } from "../../kit/play";
import { Counter } from "./card";
import { centre, extent, outline } from "./geography";
import { STEPS } from "./orders";
import { Place } from "./place";
import { ALLEGIANCES, Arms, Ground, piecesOf, Stack, TEAMS } from "./symbols";
import { Terrain } from "./terrain";
import { Viewport } from "./viewport";

const TOLL = "takes the action";
const ROOM_FOR_NAMES = 3;
const ROOM_IN_A_ROW = 4;
const ROOM_IN_TWO_ROWS = 10;

export function RealmMap({ view }: { view: View }) {
  const { moves } = usePlay();
  const [opened, setOpened] = useState<number | null>(null);
  const size = extent(view.spaces);
  const reachable = view.spaces.filter(({ id }) =>
    moves.some(({ verb, target }) => STEPS.includes(verb) && target === `space:${id}`),
  );
  const here = view.spaces.filter(({ characters }) =>
    characters.includes(view.turn?.character ?? -1),
  );
  const place = opened === null ? undefined : view.spaces[opened];
  return (
    <>
      <Viewport size={size} interest={[...here, ...reachable].map(centre)}>
        <Terrain view={view} />
        <svg class="realm-reach" viewBox={`0 0 ${size.join(" ")}`} aria-hidden="true">
          <path d={reachable.map(outline).join("")} />
        </svg>
        {view.spaces.map((space) => (
          <SpaceSpot key={space.id} space={space} view={view} onOpen={() => setOpened(space.id)} />
        ))}
      </Viewport>
      {place && <Place space={place} view={view} onClose={() => setOpened(null)} />}
    </>
  );
}

/** An empty space is entered at a touch. Any other first shows who is there. */
function SpaceSpot({ space, view, onOpen }: { space: Space; view: View; onOpen: () => void }) {
  const { moves, play } = usePlay();
  const target = `space:${space.id}`;
  const step = moves.find((move) => move.target === target && STEPS.includes(move.verb));
  const pieces = piecesOf(view, space.characters);
  const direct = pieces.length === 0 && step;
  const journey = moves.length > 0 && view.turn?.reach.find((each) => each.space === space.id);
  const costly = step && journey && journey.actions > 0;
  const holder = view.realms.find(({ name }) => name === space.realm)?.side;
  const company = pieces.map(
    ({ face, side }) => `${face.name} (${ALLEGIANCES[side ?? "neutral"]})`,
  );
  const [left, top] = centre(space);
  const crowd = [ROOM_FOR_NAMES, ROOM_IN_A_ROW, ROOM_IN_TWO_ROWS].filter(
    (room) => pieces.length > room,
  );
  return (
    <button
      type="button"
      class="realm-space"
      style={{ left: `${left}px`, top: `${top}px` }}
      data-stagger={Math.floor(space.column / 2) % 2 === 1}
      data-target={target}
      data-verb={step?.verb}
      aria-haspopup={direct ? undefined : "dialog"}
      onClick={() => (direct ? play(direct) : onOpen())}
    >
      <span class="unseen">
        {[
          step?.label ?? space.name,
          costly && TOLL,
          holder && `held by the ${TEAMS[holder]}`,
          ...company,
        ]
          .filter(Boolean)
          .join(", ")}
      </span>
      <span class={`realm-plate ${step ? "lit" : journey ? "further" : ""}`} aria-hidden="true">
        {holder && <Arms side={holder} />}
        {space.name}
        {costly && <small>{TOLL}</small>}
      </span>
      <span class="realm-pieces" data-crowd={crowd.length} aria-hidden="true">
        {pieces.map((piece) => (
          <span
            key={piece.face.id}
            class="realm-piece"
            title={piece.face.title}
            data-target={`character:${piece.face.id}`}
            data-active={piece.face.id === view.turn?.character}
          >
            <Counter piece={piece} />
            <Stack piece={piece} />
            {crowd.length === 0 && <small>{piece.face.name}</small>}
          </span>
        ))}
      </span>
      <span class="realm-ground">
        <Ground space={space} />
        <i>{space.realm}</i>
      </span>
    </button>
  );
}
