// Lore's icon language.

import "./symbols.css";
import aura from "icon:aura";
import lore from "icon:book-cover";
import red from "icon:broadsword";
import duel from "icon:crossed-swords";
import gem from "icon:cut-diamond";
import ability from "icon:embrassed-energy";
import blue from "icon:fairy-wand";
import strength from "icon:fist";
import move from "icon:footsteps";
import relic from "icon:holy-grail";
import monster from "icon:horned-skull";
import renown from "icon:laurels";
import night from "icon:moon";
import treasure from "icon:open-treasure-chest";
import companion from "icon:paw-print";
import event from "icon:perspective-dice-six-faces-random";
import points from "icon:round-star";
import quest from "icon:scroll-unfurled";
import merchant from "icon:shop";
import day from "icon:sun";
import dawn from "icon:sunrise";
import sunset from "icon:sunset";
import green from "icon:three-leaves";
import trait from "icon:upgrade";
import { Icon } from "../kit/icon";
import type { Trait } from "./types";

/** Each symbol's picture and what it stands for. */
export const SYMBOLS: Record<string, [path: string, meaning: string]> = {
  red: [red, "red"],
  green: [green, "green"],
  blue: [blue, "blue"],
  "any trait": [trait, "any trait"],
  renown: [renown, "Renown"],
  gem: [gem, "gems"],
  points: [points, "points"],
  strength: [strength, "dueling strength"],
  move: [move, "move"],
  aura: [aura, "aura"],
  dawn: [dawn, "dawn"],
  day: [day, "day"],
  sunset: [sunset, "sunset"],
  night: [night, "night"],
  lore: [lore, "Lore"],
  treasure: [treasure, "Treasure Hunt"],
  quest: [quest, "Quest"],
  companion: [companion, "Companion"],
  merchant: [merchant, "Merchant"],
  duel: [duel, "Duel"],
  event: [event, "Event"],
  ability: [ability, "Ability"],
  relic: [relic, "Relic"],
  monster: [monster, "Monster"],
};

const SPELLED_OUT: Record<string, string> = {
  "your weakest trait": "weakest",
  "your strongest trait": "strongest",
  "any trait": "any trait",
};

export function Sym({ name }: { name: string }) {
  const [path, meaning] = (Object.hasOwn(SYMBOLS, name) && SYMBOLS[name]) || [];
  return path ? <Icon path={path} label={meaning} class={`sym sym-${name}`} /> : `[${name}]`;
}

/** Text in which each `[symbol]` is drawn. */
export function Brief({ text }: { text: string }) {
  const parts = text.replaceAll(" [", "\u00a0[").split(/\[([a-z ]+)\]/);
  const draw = (name: string) =>
    Object.hasOwn(SPELLED_OUT, name) ? SPELLED_OUT[name] : <Sym name={name} />;
  return <span class="brief">{parts.map((part, index) => (index % 2 ? draw(part) : part))}</span>;
}

/** A trait's value on its colour, with its symbol for those who cannot tell the colours apart. */
export function TraitChip({ trait, value }: { trait: Trait; value: number | string }) {
  return (
    <span class="trait-chip" data-trait={trait}>
      <Sym name={trait} />
      {value}
    </span>
  );
}
