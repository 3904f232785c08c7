import "./card.css";
import castle from "icon:castle";
import crown from "icon:crown";
import wand from "icon:fairy-wand";
import hand from "icon:hand";
import hood from "icon:hood";
import lyre from "icon:lyre";
import person from "icon:person";
import pirate from "icon:pirate-hat";
import wizard from "icon:pointy-hat";
import bag from "icon:swap-bag";
import helm from "icon:visored-helm";
import type { ComponentChildren } from "preact";
import type { Ability, Face, Piece } from "../../generated/lorcana";
import { CardFrame } from "../../kit/card";
import { CardSpot } from "../../kit/card-spot";
import { Emblems, Icon } from "../../kit/icon";
import { KEYWORDS, SHIFTS } from "./reference";
import { Sign, Text } from "./symbols";

/** An imported card has no emblem, so it gets the first of these that fits what it is. */
const LIKENESSES: [RegExp, string][] = [
  [/^location/, castle],
  [/^item/, bag],
  [/Song/, lyre],
  [/^action/, wand],
  [/Pirate|Captain/, pirate],
  [/Sorcerer|Fairy/, wizard],
  [/Villain/, hood],
  [/Prince|King|Queen/, crown],
  [/Hero|Knight/, helm],
];

function likenessOf({ type, classifications }: Face) {
  const words = [type, ...classifications].join(" ");
  return LIKENESSES.find(([fits]) => fits.test(words))?.[1] ?? person;
}

interface CardProps {
  face: Face;
  /** If it is in play. */
  piece?: Piece;
  large?: boolean;
}

export function Card({ face, piece, large }: CardProps) {
  const kind = face.song ? "song" : face.type;
  const card = (
    <CardFrame
      face={face}
      deck={`lorcana ${face.inks[0] ?? "villain"}`}
      large={large}
      kind={large ? `${face.inks.join(" and ")} ${kind}` : kind}
      topLeft={<Cost face={face} />}
      topRight={!face.automatic && <Icon path={hand} label="Played by hand" />}
      lines={large ? fullText(face, piece) : [<Gist key="gist" face={face} piece={piece} />]}
      bottomLeft={<Numbers face={face} piece={piece} />}
    />
  );
  if (face.emblem) return card;
  return <Emblems.Provider value={{ "": likenessOf(face) }}>{card}</Emblems.Provider>;
}

function Cost({ face: { cost, inkable } }: { face: Face }) {
  return (
    <span class="lorcana-cost" data-inkable={inkable}>
      <span class="unseen">{inkable ? "Inkable" : "Not inkable"}, cost </span>
      <b>{cost}</b>
    </span>
  );
}

const printedKeywords = (face: Face) =>
  face.abilities.filter(({ keyword }) => keyword).map(({ text }) => text);

function Gist({ face, piece }: CardProps) {
  const keywords = piece?.keywords ?? printedKeywords(face);
  const text = face.abilities.find(({ keyword }) => !keyword)?.text;
  return (
    <span class="lorcana-gist">
      <b>{keywords.join(", ")}</b> {text && <Text>{text}</Text>}
      {!keywords.length && !text && <i>{face.version}</i>}
    </span>
  );
}

function fullText(face: Face, piece?: Piece): ComponentChildren[] {
  const about = [face.version, face.classifications.join(", ")].filter(Boolean).join(" · ");
  const now = piece && stateOf(piece);
  return [
    about && <i>{about}</i>,
    ...face.abilities.map((ability) => <Line key={ability.text} {...ability} />),
    now && <i>Now: {now}</i>,
  ];
}

const MEANINGS = Object.entries({ ...KEYWORDS, ...SHIFTS });

function Line({ name, text, keyword, manual }: Ability) {
  if (keyword) {
    const [, meaning] = MEANINGS.find(([word]) => text.startsWith(word)) ?? [];
    return (
      <>
        <b>{text}</b> <small>{meaning}</small>
      </>
    );
  }
  return (
    <>
      {manual && <mark>By hand</mark>} <b>{name}</b> <Text>{text}</Text>
    </>
  );
}

/** All that has happened to a card since it was played, in words. */
export function stateOf({ face, exerted, drying, damage, under, keywords }: Piece): string {
  const printed = printedKeywords(face);
  const has = (text: string) => keywords.some((now) => now.split(" ")[0] === text.split(" ")[0]);
  const lost = printed.filter((text) => !has(text) && !text.includes("Shift"));
  return [
    exerted && "exerted",
    drying && "drying",
    damage > 0 && `${damage} damage`,
    under > 0 && `${under} underneath`,
    ...keywords.filter((keyword) => !printed.includes(keyword)),
    ...lost.map((keyword) => `no ${keyword}`),
  ]
    .filter(Boolean)
    .join(", ");
}

function Numbers({ face, piece }: CardProps) {
  const number = (of: "strength" | "willpower" | "lore") => {
    const value = (piece ?? face)[of];
    const change = Math.sign(value - face[of]);
    return (
      <span data-of={of} data-change={change}>
        <Sign of={of} />
        {value}
      </span>
    );
  };
  if (face.type === "action" || face.type === "item") return null;
  return (
    <span class="lorcana-numbers">
      {face.type === "character" ? (
        number("strength")
      ) : (
        <span>
          <span aria-hidden="true">→</span>
          <span class="unseen">move cost</span>
          {face.move_cost}
        </span>
      )}
      {number("willpower")}
      {number("lore")}
    </span>
  );
}

export function CardBack() {
  return (
    <div class="card small back" data-deck="lorcana back" role="img" aria-label="Face down">
      <Sign of="lore" />
    </div>
  );
}

/** A card out of play, which can be enlarged and perhaps chosen. */
export function LooseCard({ face, target = "" }: { face: Face; target?: string }) {
  return (
    <CardSpot target={target} name={face.full_name} enlarged={<Card face={face} large />}>
      <Card face={face} />
    </CardSpot>
  );
}
