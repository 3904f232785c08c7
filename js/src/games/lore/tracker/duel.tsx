import "./duel.css";
import type { TrackedDuel, TrackedHero } from "../../../generated/lore";
import { Sums } from "../duel";
import { OddsBar, OddsGrid } from "../odds";
import { Button } from "../pad/look";
import { Sym } from "../symbols";
import { TRAITS } from "../terms";
import { FoeNumbers, foeName } from "./foe-form";
import { HeroStrip } from "./heroes";
import type { Box } from "./kept-game";
import { Bar, Nudge } from "./parts";

interface DuelProps {
  box: Box;
  duel: TrackedDuel;
}

/** The odds until both dice have fallen, and then the sums and what follows. */
export function TableDuel({ box, duel }: DuelProps) {
  const { seat, heroes } = box.game;
  const hero = heroes[seat] as TrackedHero;
  const { foe, figures } = duel;
  return (
    <>
      <section class="box-scroll box-duel" aria-label="Duel">
        <header>
          <h2>
            <Sym name="duel" /> {foeName(foe)}
          </h2>
          <FoeNumbers foe={foe} />
        </header>
        <div aria-live="polite">
          {figures ? (
            <>
              <Sums figures={figures} hero={hero.name} monster={foeName(foe)} over />
              <ol class="box-follows" aria-label="What follows">
                {duel.follows.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ol>
            </>
          ) : (
            <>
              <OddsGrid grid={duel.grid} />
              <OddsBar odds={duel.odds} />
            </>
          )}
        </div>
        <div>
          <HeroStrip {...{ box, hero, seat }} />
          <Abilities {...{ box, duel }} />
          <div class="box-sides">
            <Side {...{ box, duel }} side="hero" />
            <Side {...{ box, duel }} side="monster" />
          </div>
        </div>
      </section>
      <Bar box={box}>
        {figures ? (
          <Settling {...{ box, duel }} />
        ) : (
          <>
            <Button onClick={() => box.enter({ type: "withdraw" })}>Call off</Button>
            <Button primary onClick={box.roll}>
              Roll for me
            </Button>
          </>
        )}
      </Bar>
    </>
  );
}

function Abilities({ box, duel }: DuelProps) {
  return (
    <fieldset class="box-choices">
      <legend>Abilities active on this field</legend>
      {duel.boosts.map((boost, active) => (
        <button
          key={active}
          type="button"
          aria-pressed={active === duel.active_abilities}
          onClick={() => box.enter({ type: "setabilities", active })}
        >
          <b>
            {active}
            {active === duel.boosts.length - 1 && "+"}
          </b>
          <small>×{boost}</small>
        </button>
      ))}
    </fieldset>
  );
}

function Side({ box, duel, side }: DuelProps & { side: "hero" | "monster" }) {
  const [die, rolled, bonus] =
    side === "hero"
      ? ["Dueling die", duel.roll, duel.bonus]
      : ["Monster die", duel.monster_roll, duel.monster_bonus];
  return (
    <div>
      <fieldset class="box-dice">
        <legend>{die}</legend>
        {TRAITS.map((trait) => (
          <button
            key={trait}
            type="button"
            data-trait={trait}
            aria-label={`${die}: ${trait}`}
            aria-pressed={trait === rolled}
            onClick={() => box.enter({ type: "setdice", hero: null, monster: null, [side]: trait })}
          >
            <Sym name={trait} />
          </button>
        ))}
      </fieldset>
      <Nudge
        label={`the ${side}'s strength from cards`}
        onNudge={(by) => box.enter({ type: "addstrength", side, by })}
      >
        <small>cards</small> {bonus > 0 ? `+${bonus}` : bonus}
      </Nudge>
    </div>
  );
}

function Settling({ box, duel: { raisable } }: DuelProps) {
  const raiseNone = () => box.enter({ type: "settle", raised: null });
  if (!raisable.length) {
    return (
      <Button primary onClick={raiseNone}>
        Done
      </Button>
    );
  }
  return (
    <>
      <Button onClick={raiseNone}>Skip</Button>
      {raisable.map((raised) => (
        <button
          key={raised}
          type="button"
          class="button primary"
          data-trait={raised}
          aria-label={`Raise ${raised}`}
          onClick={() => box.enter({ type: "settle", raised })}
        >
          <Sym name={raised} />
          {raisable.length === 1 ? `Raise ${raised}` : "+1"}
        </button>
      ))}
    </>
  );
}
