import "./race.css";
import villain from "icon:evil-minion";
import type { ComponentChildren } from "preact";
import type { View } from "../../generated/lorcana";
import { Icon } from "../../kit/icon";
import { useGlide } from "../../kit/motion";
import { Token, usePlay } from "../../kit/play";
import { sidesOf } from "./sides";

const VARIANTS = {
  standard: "Lorcana",
  "pack-rush": "Pack Rush",
  gateway: "Gateway",
  quest: "Illumineer's Quest",
};

/** A seat's token, or the villain's. */
export function Marker({ seat, label }: { seat: number; label?: "" }) {
  if (seat < usePlay().view.players.length) return <Token seat={seat} label={label} />;
  return (
    <span
      class="token lorcana-villain"
      role="img"
      aria-label="The villain"
      aria-hidden={label === ""}
    >
      <Icon path={villain} />
    </span>
  );
}

/** The round and the race, with room for more at the end. */
export function Banner({ view, children }: { view: View; children?: ComponentChildren }) {
  return (
    <header class="lorcana-top">
      <h2>
        {view.round ? `Round ${view.round}` : "Setting up"}
        <small>{VARIANTS[view.variant]}</small>
      </h2>
      <Race view={view} />
      {children}
    </header>
  );
}

/** The race in figures, for where no mats show them. */
export function Totals({ view }: { view: View }) {
  return (
    <ul class="lorcana-totals" aria-label="Lore">
      {sidesOf(view).map(({ name, lore, out }, seat) => (
        <li key={seat}>
          <Marker seat={seat} />
          <span>{name}</span>
          <b>{out ? "Out" : lore}</b>
        </li>
      ))}
    </ul>
  );
}

/** One track for everybody who has the same goal. */
function Race({ view }: { view: View }) {
  const board = useGlide<HTMLElement>(
    sidesOf(view)
      .map(({ lore }) => lore)
      .join(),
  );
  const runners = sidesOf(view).map((side, seat) => ({ ...side, seat }));
  const goals = [...new Set(runners.map(({ goal }) => goal))];
  return (
    <section class="lorcana-race" ref={board} aria-label="The race for lore">
      {goals.map((goal) => {
        const here = runners.filter((runner) => runner.goal === goal && !runner.out);
        const standing = here.map(({ name, lore }) => `${name} ${lore}`).join(", ");
        return (
          <div key={goal} class="lorcana-track" role="img" aria-label={`${standing}, of ${goal}`}>
            {Array.from({ length: goal + 1 }, (_, step) => (
              <span key={step} data-milestone={step % 5 === 0 || step === goal}>
                <small>{step}</small>
                <span class="lorcana-runners">
                  {here
                    .filter(({ lore }) => Math.min(lore, goal) === step)
                    .map(({ seat }) => (
                      <span key={seat} data-piece={seat}>
                        <Marker seat={seat} />
                      </span>
                    ))}
                </span>
              </span>
            ))}
          </div>
        );
      })}
    </section>
  );
}
