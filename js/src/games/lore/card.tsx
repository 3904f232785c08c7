import "./card.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Face, Quest } from "../../generated/lore";
import type { Wording } from "../../generated/shared";
import { CardFrame, type Layout } from "../../kit/card";
import { CardSpot } from "../../kit/card-spot";
import { memo } from "../../kit/memo";
import { Brief, Sym, TraitChip } from "./symbols";
import type { Strengths } from "./terms";
import { TRAITS } from "./terms";

type Part = ComponentChildren;

/** A card's face. A small one speaks in symbols, and a large one in full sentences. */
export const Card = memo(function Card({ face, large = false }: { face: Face; large?: boolean }) {
  const deck = face.deck === "events" ? face.kind : face.deck;
  return <CardFrame face={face} deck={deck} large={large} {...layOut(face, large)} />;
});

/** The corners follow the rulebook's anatomy of each card. */
function layOut(face: Face, large: boolean): Layout {
  const brief = (wording: Wording) => <Brief text={wording.brief} />;
  /** A line of effect, with its lead-in for a large card and, if it needs one, a small one. */
  const say = (wording: Wording | null, lead = "", shortLead = "") =>
    wording &&
    (large ? (
      <>
        <i>{lead} </i>
        {wording.text}.
      </>
    ) : (
      <span role="img" aria-label={`${lead} ${wording.text}.`}>
        <i>{shortLead} </i>
        {brief(wording)}
      </span>
    ));

  switch (face.deck) {
    case "characters":
      return {
        kind: "Character",
        topLeft: <Aura time={face.aura} />,
        topRight: <Aura time={face.second_aura} />,
        lines: [
          <Traits of={face} />,
          <Brief text={`${face.renown} [renown]  ${face.gems} [gem]`} />,
          large && `Aura: ${face.aura}. Second aura: ${face.second_aura}.`,
        ],
      };
    case "fields":
      return {
        kind: `Field, set ${face.field_set}`,
        topLeft: face.auras.map((aura) => <Sym key={aura} name={aura} />),
        lines: [
          large && `Auras: ${face.auras.join(" and ")}.`,
          say(face.reward, "Field reward:"),
          large && <small>Active here: {face.abilities.join(", ") || "no Abilities"}.</small>,
        ],
      };
    case "lore":
      return {
        kind: "Lore",
        lines: [say(face.reward, "When flipped:"), say(face.passive, "Until covered:", "∞")],
      };
    case "quests":
      return {
        kind: face.monster ? "Monster Quest" : "Quest",
        topLeft: face.aura && <Aura time={face.aura} />,
        topRight: large && brief(face.reward),
        lines: [
          (large || !face.monster) && say(face.reward, "On taking:"),
          large && <small>Steps: {stepNames(face).join(", then ")}.</small>,
          face.monster && <Traits of={face} />,
        ],
        bottomLeft: <Steps quest={face} />,
        points: face.points,
      };
    case "monsters":
      return {
        kind: `Day ${face.day} Monster`,
        topLeft: face.aura && <Aura time={face.aura} />,
        lines: [
          <Traits of={face} />,
          say(face.reward, "Win:"),
          large && say(face.penalty, "Lose:"),
          large && face.aura && <small>Stronger at its aura: {face.aura}.</small>,
        ],
        bottomLeft: (
          <span class="penalty" role="img" aria-label={`Lose: ${face.penalty.text}.`}>
            {brief(face.penalty)}
          </span>
        ),
        points: face.points,
      };
    case "events":
      return {
        kind: face.kind,
        topLeft: face.kind === "enchantment" && (face.used_once ? "×1" : "×2"),
        lines: [
          face.when && <i>{face.when.text}</i>,
          large && say(face.requires, "Only if:"),
          say(
            face.effect,
            face.kind === "co-op" && !/that rival/i.test(face.effect.text) ? "For the rival:" : "",
            face.requires ? "if…" : "",
          ),
          large && say(face.reward, "When drawn:"),
          large && face.kind === "co-op" && <small>You earn your field's reward.</small>,
        ],
      };
    case "companions": {
      const help = `Adds ${face.strength} strength, or ${face.boosted_strength} if your ${face.trait} is at least ${face.requirement}.`;
      return {
        kind: "Companion",
        topRight: face.gives !== undefined && <Brief text={`+${face.gives} [strength]`} />,
        lines: [
          <span class="card-traits" role="img" aria-label={help} aria-hidden={large}>
            <b>+{face.strength}</b>
            <TraitChip trait={face.trait} value={`${face.requirement}+`} />
            <b>+{face.boosted_strength}</b>
          </span>,
          large && help,
          say(face.gift, "Parting gift:", "gift"),
        ],
      };
    }
    case "relics":
      return { kind: "Relic", lines: [say(face.reward, "Discard to:")], points: face.points };
    case "abilities":
      return {
        kind: `${face.theme} Ability`,
        topRight: <Brief text={`${face.price} [gem]`} />,
        lines: [
          say(face.passive),
          large && face.active_at && (
            <small>
              Multiplies your duel roll at: {face.active_at.join(", ") || "no field here"}.
            </small>
          ),
        ],
        bottomLeft: (
          <Brief text={`+1 [${face.boost}]${large ? ` ${face.boost} when gained` : ""}`} />
        ),
      };
    case "rewards":
      return {
        kind: "End Game Reward",
        lines: [
          `Most ${face.most}`,
          large && <small>Two who tie split it. Three or four cancel it.</small>,
          large && face.leaders && <small>Leading: {face.leaders.join(", ") || "nobody"}.</small>,
        ],
        points: face.points,
      };
  }
}

const Aura = ({ time }: { time: string }) => <Sym name={time} label={`${time} aura`} />;

function Traits({ of }: { of: Strengths }) {
  return (
    <span class="card-traits">
      {TRAITS.map((trait) => (
        <TraitChip key={trait} trait={trait} value={of[trait]} />
      ))}
    </span>
  );
}

function stepNames({ steps, monster }: Quest) {
  return steps.map((step, at) => (monster && at === steps.length - 1 ? `beat ${monster}` : step));
}

function Steps({ quest }: { quest: Quest }) {
  const { steps, monster, done = -1 } = quest;
  const progress = stepNames(quest).map((step, at) => (at < done ? `${step} (done)` : step));
  return (
    <span class="steps" role="img" aria-label={`Steps: ${progress.join(", ")}.`}>
      {steps.map((step, at) => (
        <span key={at} class={at < done ? "done" : at === done ? "next" : ""}>
          {at < done ? "✓" : <Sym name={monster && at === steps.length - 1 ? "monster" : step} />}
        </span>
      ))}
    </span>
  );
}

/** Opens the reference at a topic, where there is one to open. */
export const LookUp = createContext<((topic: string) => void) | null>(null);

interface TableCardProps {
  face: Face;
  verb?: string;
  liesOn?: string;
  class?: string;
  /** What stands for the card on the table, if not its small face. */
  children?: Part;
}

/** A card that can be enlarged and, when lit, played. */
export const TableCard = memo(function TableCard({ face, children, ...rest }: TableCardProps) {
  const lookUp = useContext(LookUp);
  const rules = (close: () => void) =>
    lookUp && (
      <button
        type="button"
        class="button"
        onClick={() => {
          close();
          lookUp(face.id);
        }}
      >
        Rules for this card
      </button>
    );
  return (
    <CardSpot
      key={face.id}
      target={face.id}
      name={face.name}
      enlarged={<Card face={face} large />}
      extras={rules}
      {...rest}
    >
      {children ?? <Card face={face} />}
    </CardSpot>
  );
});

export function CardBack({ symbol, label }: { symbol: string; label: string }) {
  return (
    <div class="card small back" data-deck={symbol}>
      <Sym name={symbol} />
      {label}
    </div>
  );
}

export function EmptySlot({ children }: { children: Part }) {
  return <div class="card small empty">{children}</div>;
}

interface DeckProps {
  pile: { count: number; top: Face | null };
  symbol: string;
  label: string;
  verb?: string;
  liesOn?: string;
}

/** A face-up deck: its top card, or its back in the face-down variant, and how many are left. */
export const Deck = memo(function Deck({ pile, symbol, label, ...spot }: DeckProps) {
  if (!pile.count) return <EmptySlot>No {label}</EmptySlot>;
  return (
    <div class="deck">
      {pile.top ? (
        <TableCard face={pile.top} {...spot} />
      ) : (
        <CardBack symbol={symbol} label={label} />
      )}
      <span class="deck-count" role="img" title={`${label} left: ${pile.count}`}>
        {pile.count}
      </span>
    </div>
  );
});
