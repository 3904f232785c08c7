import wounds from "icon:bleeding-wound";
import excalibur from "icon:broadsword";
import banes from "icon:broken-shield";
import loyal from "icon:crown";
import charms from "icon:hearts";
import grail from "icon:holy-grail";
import hostages from "icon:manacles";
import helpers from "icon:meeple";
import closed from "icon:padlock";
import usurper from "icon:raven";
import maidens from "icon:rose";
import boons from "icon:round-star";
import chips from "icon:scroll-unfurled";
import provisions from "icon:wheat";
import structure from "icon:white-tower";
import type { Allegiance, Piece, Side, Space, View } from "../../generated/realm";
import { Icon } from "../../kit/icon";
import { capital } from "../../kit/words";

const SYMBOLS = {
  wounds,
  charms,
  Helpers: helpers,
  boons,
  banes,
  hostages,
  maidens,
  companions: maidens,
  provisions,
  "Quest chips": chips,
  "structure points": structure,
  "closed door": closed,
};
export type Thing = keyof typeof SYMBOLS;

export const GAME = "arthurs-realm";
export const SIDES: Side[] = ["loyal", "usurper"];
export const TEAMS = { loyal: "Loyals", usurper: "Usurpers" };
export const ALLEGIANCES: Record<Allegiance, string> = {
  loyal: "Loyal",
  usurper: "Usurper",
  either: "Either side",
  neutral: "Neutral",
  fay: "Fickle",
};

export const signed = (number: number) =>
  number > 0 ? `+${number}` : `${number}`.replace("-", "−");
export const piecesOf = (view: View, ids: number[]) =>
  ids.flatMap((id) => view.characters[id] ?? []);

/** A count with its symbol. Nothing is drawn for none, unless `always`. */
export function Count({ of, count, always }: { of: Thing; count: number; always?: boolean }) {
  if (!count && !always) return null;
  return (
    <span class="realm-count" data-of={of} title={capital(of)}>
      <Icon path={SYMBOLS[of]} label={of} />
      {of !== "closed door" && count}
    </span>
  );
}

export const Items = ({ items }: { items: string[] }) => (
  <>
    {items.map((item) => (
      <span key={item} class="realm-count" data-of="item" title={item}>
        <Icon path={item === "Grail" ? grail : excalibur} label={item} />
      </span>
    ))}
  </>
);

/** All that is stacked with a character. */
export const Stack = ({ piece }: { piece: Piece }) => (
  <span class="realm-stack">
    <Items items={piece.items} />
    <Count of="Helpers" count={piece.helpers} />
    <Count of="wounds" count={piece.wounds} />
    <Count of="charms" count={piece.charms} />
    <Count of="hostages" count={piece.hostages.length} />
    <Count of="companions" count={piece.companions} />
    <Count of="boons" count={piece.boons} />
    <Count of="banes" count={piece.banes} />
  </span>
);

/** All that lies in a space. */
export const Ground = ({ space }: { space: Space }) => (
  <span class="realm-stack">
    <Count of="structure points" count={space.structure} always={space.most_structure > 0} />
    <Count of="closed door" count={Number(space.door === "closed")} />
    <Count of="Quest chips" count={space.chips} />
    <Count of="maidens" count={space.maidens} />
    <Items items={space.items} />
  </span>
);

export const Arms = ({ side }: { side: Side }) => (
  <span class="realm-arms" data-side={side}>
    <Icon path={side === "loyal" ? loyal : usurper} label={TEAMS[side]} />
  </span>
);

export const Key = () => (
  <ul class="realm-key">
    {Object.entries(SYMBOLS).map(([thing, path]) => (
      <li key={thing}>
        <span class="realm-count" data-of={thing}>
          <Icon path={path} />
        </span>
        {capital(thing)}
      </li>
    ))}
  </ul>
);
