import "./duel.css";
import type { ComponentChildren } from "preact";
import type { Duel, Figures, News, Trait, View } from "../../generated/lore";
import { Token, usePlay } from "../../kit/play";
import { TableCard } from "./card";
import { OddsBar, OddsGrid } from "./odds";
import { Sym } from "./symbols";

type Bout = Pick<Duel, "seat" | "foe" | "figures"> & Partial<Pick<Duel, "odds" | "grid">>;

/** The duel that a piece of news reports. */
export const fought = ({ seat, card, detail }: News) =>
  ({ seat, foe: card, figures: detail }) as Bout;

interface DuelSceneProps {
  duel: Bout;
  /** Whether the result stands, or cards may still change it. */
  over?: boolean;
  children?: ComponentChildren;
}

/** The odds first, then the dice, then both sums a term at a time. */
export function DuelScene({ duel, over, children }: DuelSceneProps) {
  const view = usePlay().view as View;
  const { seat, foe, figures, odds, grid } = duel;
  const hero = view.players[seat] ?? "";
  const tiebreak = view.heroes[seat]?.wins_ties_with;
  const monster = foe.deck === "quests" ? foe.monster : foe.name;
  return (
    <section class="scene duel" aria-label="Duel">
      <h2>
        {hero} <Sym name="duel" /> {monster}
      </h2>
      <div class="duelist">
        <Token seat={seat} />
      </div>
      <div class="duel-middle">
        {figures ? (
          <Sums {...{ figures, hero, monster, over, tiebreak }} />
        ) : (
          <>
            {grid && <OddsGrid grid={grid} />}
            {odds && <OddsBar odds={odds} />}
            {tiebreak && <small>{tiebreak} wins a tie.</small>}
          </>
        )}
      </div>
      <div class="foe">
        <TableCard face={foe} />
      </div>
      {children && <footer>{children}</footer>}
    </section>
  );
}

export function Sums({ monster, ...verdict }: VerdictProps & { monster: string }) {
  const { figures, hero } = verdict;
  return (
    <div class="sums">
      <Sum who={hero} roll={figures.roll} terms={figures.hero} />
      <Sum who={monster} roll={figures.monster_roll} terms={figures.monster} />
      <Verdict {...verdict} />
    </div>
  );
}

function Sum({ who, roll, terms }: { who: string; roll: Trait; terms: Figures["hero"] }) {
  return (
    <div class="sum" key={roll}>
      <small>{who}</small>
      <span class="die" data-trait={roll}>
        <Sym name={roll} />
      </span>
      <ol>
        {terms.map(([words, total], beat) => (
          <li key={words} style={{ "--beat": beat }}>
            {words} <b>{total}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface VerdictProps {
  figures: Figures;
  hero: string;
  over?: boolean;
  /** The card with which the hero wins a tie. */
  tiebreak?: string | null;
}

function Verdict({ figures, hero, over, tiebreak }: VerdictProps) {
  const { outcome } = figures;
  const final = { win: `${hero} wins`, tie: "A tie", lose: `${hero} loses` };
  const pending = { win: "Winning so far", tie: "Level so far", lose: "Losing so far" };
  const [mine, theirs] = [figures.hero.at(-1)?.[1], figures.monster.at(-1)?.[1]];
  const beat = Math.max(figures.hero.length, figures.monster.length);
  return (
    <p class="verdict" data-outcome={outcome} style={{ "--beat": beat }}>
      {(over ? final : pending)[outcome]}: {mine} to {theirs}
      {outcome === "win" && mine === theirs && tiebreak && `, with ${tiebreak}`}
    </p>
  );
}
