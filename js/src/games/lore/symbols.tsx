// Lore's icon language.

import "./symbols.css";
import strength from "icon:biceps";
import red from "icon:broadsword";
import duel from "icon:crossed-swords";
import gem from "icon:cut-diamond";
import blue from "icon:fairy-wand";
import renown from "icon:laurels";
import companion from "icon:paw-print";
import points from "icon:round-star";
import green from "icon:three-leaves";
import merchant from "icon:two-coins";
import trait from "icon:upgrade";
import type { Trait } from "../../generated/lore";
import { Icon } from "../../kit/icon";
import { memo } from "../../kit/memo";
import * as shapes from "./shapes";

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
  move: [shapes.move, "move"],
  aura: [shapes.aura, "aura"],
  dawn: [shapes.dawn, "dawn"],
  day: [shapes.day, "day"],
  sunset: [shapes.sunset, "sunset"],
  night: [shapes.night, "night"],
  lore: [shapes.lore, "Lore"],
  treasure: [shapes.treasure, "Treasure Hunt"],
  quest: [shapes.quest, "Quest"],
  companion: [companion, "Companion"],
  merchant: [merchant, "Merchant"],
  duel: [duel, "Duel"],
  event: [shapes.event, "Event"],
  ability: [shapes.ability, "Ability"],
  relic: [shapes.relic, "Relic"],
  monster: [shapes.monster, "Monster"],
};

const SPELLED_OUT: Record<string, string> = {
  "your weakest trait": "weakest",
  "your strongest trait": "strongest",
  "any trait": "any trait",
};

export const Sym = memo(function Sym({ name, label }: { name: string; label?: string }) {
  const [path, meaning] = (Object.hasOwn(SYMBOLS, name) && SYMBOLS[name]) || [];
  return path ? (
    <Icon path={path} label={label ?? meaning} class={`sym sym-${name}`} />
  ) : (
    `[${name}]`
  );
});

/** Text in which each `[symbol]` is drawn. */
export const Brief = memo(function Brief({ text }: { text: string }) {
  const parts = text.replaceAll(" [", "\u00a0[").split(/\[([a-z ]+)\]/);
  const draw = (name: string) =>
    Object.hasOwn(SPELLED_OUT, name) ? SPELLED_OUT[name] : <Sym name={name} />;
  return (
    <span class="brief">{parts.map((part, index) => (index % 2 ? draw(part) : part || null))}</span>
  );
});

/** A trait's value on its colour, with its symbol for those who cannot tell the colours apart. */
export const TraitChip = memo(function TraitChip({
  trait,
  value,
}: {
  trait: Trait;
  value: number | string;
}) {
  return (
    <span class="trait-chip" data-trait={trait}>
      <Sym name={trait} />
      {value}
    </span>
  );
});
