import "../../table/stage.css";
import "./scenes.css";
import potion from "icon:round-potion";
import type { Hero, Shop, View } from "../../generated/pavel";
import { Icon } from "../../kit/icon";
import { Spot, usePlay } from "../../kit/play";
import { StatChip } from "./symbols";
import { STATS } from "./terms";

/** Whatever has the player's whole attention, or null if the tavern does. */
export function sceneOf(view: View) {
  const { seat, shop, prompt } = view;
  const hero = view.heroes[seat ?? -1];
  if (seat === null || !hero || !prompt?.moves.length) return null;
  if (prompt.kind === "Shop" && shop) return <Alchemist {...{ shop, hero, seat }} />;
  return prompt.kind === "ChooseAbility" ? <Abilities /> : null;
}

function Alchemist({ shop, hero, seat }: { shop: Shop; hero: Hero; seat: number }) {
  const { moves, play } = usePlay();
  const amounts = Array.from({ length: shop.most }, (_, less) => less + 1);
  return (
    <section class="scene parchment pavel-shop" aria-label="The Alchemist">
      <h2>
        <Icon path={potion} /> The Alchemist
      </h2>
      <p>
        <b>{shop.left[seat]}</b> Soul {shop.left[seat] === 1 ? "Point" : "Points"} left to spend, at
        most {shop.most} on a stat.
      </p>
      {STATS.map((stat) => (
        <div key={stat} class="pavel-shelf" data-stat={stat}>
          <StatChip stat={stat} value={hero.stats[stat]} />
          {amounts.map((amount) => {
            const move = moves.find(({ target }) => target === `${stat}:${amount}`);
            return (
              <button
                key={amount}
                type="button"
                aria-label={move?.label ?? `+${amount} ${stat}`}
                data-target={move?.target}
                data-verb={move?.verb}
                disabled={!move}
                onClick={() => move && play(move)}
              >
                +{amount}
              </button>
            );
          })}
        </div>
      ))}
    </section>
  );
}

function Abilities() {
  const { moves } = usePlay();
  return (
    <section class="scene parchment" aria-label="Abilities">
      <h2>Which ability will you take?</h2>
      <div class="pavel-abilities">
        {moves.map(({ target, label }) => {
          const [name, ...text] = label.split(": ");
          return (
            <Spot key={target} target={target} label={label} class="panel">
              <b>{name}</b>
              <span>{text.join(": ")}</span>
            </Spot>
          );
        })}
      </div>
    </section>
  );
}
