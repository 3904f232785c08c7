import "./day.css";
import type { ComponentChildren } from "preact";
import type { TrackedGame, TrackedHero } from "../../../generated/lore";
import { useDraft } from "../../../kit/storage";
import { Button, Cube } from "../pad/look";
import { Scenery } from "../scenery";
import { Sky } from "../sky";
import { Sym } from "../symbols";
import { FoeDraft, FoeForm, NEW_FOE } from "./foe-form";
import { Heroes } from "./heroes";
import type { Box } from "./kept-game";
import { Bar } from "./parts";

const LANDS = ["forest", "falls", "peaks"];

interface DayProps {
  box: Box;
  onNew: () => void;
  onScore: () => void;
}

/** The game in play, and its end. */
export function Day({ box, onNew, onScore }: DayProps) {
  const { game } = box;
  const [foe, setFoe] = useDraft("lore-tracker:foe", FoeDraft);
  const hero = game.heroes[game.seat] as TrackedHero;
  const next = game.next_seat === null ? undefined : game.heroes[game.next_seat];

  function duel() {
    if (hero.sheet) setFoe({ ...(foe ?? NEW_FOE), closed: false });
    else box.editHero(game.seat);
  }
  return (
    <>
      <div class="box-scroll box-day">
        <Sky clock={{ ...game, turn: game.seat }} marker={<Cube colour={hero.colour} />}>
          <div class="box-land" aria-live="polite">
            <Scenery land={LANDS[game.day - 1] ?? ""} />
            {game.over ? (
              <>
                <h3>The last night is over</h3>
                <Reminder symbol="relic">Anyone may still discard a Relic for its reward.</Reminder>
                <Reminder symbol="renown">Check each hero's Renown: it breaks a tie.</Reminder>
              </>
            ) : (
              <Turn game={game} hero={hero} />
            )}
          </div>
        </Sky>
        <div>
          <Heroes box={box} />
          <div class="box-latest">
            <p class="faded">{game.latest}</p>
            <button type="button" onClick={onNew}>
              New game
            </button>
          </div>
        </div>
      </div>
      <Bar box={box}>
        {game.over ? (
          <Button key="score" primary onClick={onScore}>
            Open the score pad
          </Button>
        ) : (
          <>
            <button type="button" class="button" aria-label="Duel" onClick={duel}>
              <Sym name="duel" /> Duel
            </button>
            <Button primary onClick={() => box.enter({ type: "endturn", turn: game.turn })}>
              <span>{next ? `Next: ${next.name}` : "End the game"}</span>
            </Button>
          </>
        )}
      </Bar>
      {foe && !foe.closed && hero.sheet && !game.over && (
        <FoeForm box={box} draft={foe} setDraft={setFoe} />
      )}
    </>
  );
}

function Turn({ game, hero }: { game: TrackedGame; hero: TrackedHero }) {
  const phases = [
    ["event", "Event", `Draw one if you like, if you began on a ${game.time} field`],
    ["move", "Move", "One field along, or stay"],
    ["merchant", "Action", "Take a card whose terms you meet"],
  ] as const;
  return (
    <>
      <h3 aria-atomic="true">
        <Cube colour={hero.colour} /> {hero.name}'s turn
      </h3>
      {game.reminders.map(([symbol, words]) => (
        <Reminder key={words} symbol={symbol}>
          {words}
        </Reminder>
      ))}
      <ol class="box-phases" aria-label="Phases" aria-live="off">
        {phases.map(([symbol, name, words]) => (
          <li key={name}>
            <b>
              <Sym name={symbol} /> {name}
            </b>
            {words}
          </li>
        ))}
      </ol>
    </>
  );
}

function Reminder({ symbol, children }: { symbol: string; children: ComponentChildren }) {
  return (
    <p class="box-reminder">
      <Sym name={symbol} /> {children}
    </p>
  );
}
