import "./setup.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { TrackedPlayer } from "../../../generated/lore";
import { Dialog } from "../../../kit/dialog";
import { useDraft } from "../../../kit/storage";
import { capital } from "../../../kit/words";
import { Button, Cube } from "../pad/look";
import { COLOURS, LONGEST_NAME } from "../pad/play";
import { Scenery } from "../scenery";
import { Sym } from "../symbols";
import { Heroes } from "./heroes";
import type { Box } from "./kept-game";
import { Bar } from "./parts";

const PartyDraft = v.object({
  players: v.array(v.object({ name: v.string(), colour: v.picklist(COLOURS) })),
});
const PAIR = COLOURS.slice(0, 2).map((colour) => ({ name: "", colour }));

interface PartyProps {
  last?: TrackedPlayer[];
  locked: boolean;
  /** Gives whether the game was begun. */
  onBegin: (players: TrackedPlayer[]) => Promise<boolean>;
  onBack: () => void;
}

/** Who is playing, in the order in which they sit. */
export function Party({ last, locked, onBegin, onBack }: PartyProps) {
  const [draft, setDraft] = useDraft("lore-tracker:party", PartyDraft);
  const players = draft?.players ?? last?.map(({ name, colour }) => ({ name, colour })) ?? PAIR;
  const spare = COLOURS.filter((colour) => !players.some((each) => each.colour === colour));
  const set = (players: TrackedPlayer[]) => setDraft({ players });

  async function begin() {
    const named = players.map(({ name, colour }) => ({
      name: name.trim() || capital(colour),
      colour,
    }));
    if (await onBegin(named)) setDraft(null);
  }
  return (
    <>
      <div class="box-scroll box-setup" inert={locked}>
        <Dawn title="Who sets out?">List them in turn order.</Dawn>
        {players.map((player, seat) => (
          <div key={player.colour} class="box-player">
            <Cube colour={player.colour} />
            <input
              aria-label={`Player ${seat + 1}'s name`}
              placeholder={capital(player.colour)}
              maxLength={LONGEST_NAME}
              value={player.name}
              onInput={({ currentTarget: { value } }) =>
                set(players.with(seat, { ...player, name: value }))
              }
            />
            <button
              type="button"
              class="button round"
              aria-label={`Remove ${player.colour}`}
              onClick={() => set(players.toSpliced(seat, 1))}
            >
              ×
            </button>
          </div>
        ))}
        <div class="box-cards">
          {spare.map((colour) => (
            <Button key={colour} onClick={() => set([...players, { name: "", colour }])}>
              <Cube colour={colour} /> Add {colour}
            </Button>
          ))}
        </div>
      </div>
      <footer class="box-bar" inert={locked}>
        {last && <Button onClick={onBack}>Back</Button>}
        <Button primary onClick={begin}>
          Set up the table
        </Button>
      </footer>
    </>
  );
}

export function Checklist({ box, onNew }: { box: Box; onNew: () => void }) {
  const { checklist, ticked, heroes } = box.game;
  const [beginning, setBeginning] = useState(false);
  return (
    <>
      <div class="box-scroll box-setup">
        <Dawn title={`Set up for ${heroes.length}`}>
          {ticked.length} of {checklist.length} done
        </Dawn>
        <ol class="box-checklist">
          {checklist.map(([symbol, words], step) => (
            <li key={words}>
              <button
                type="button"
                aria-pressed={ticked.includes(step)}
                onClick={() => box.enter({ type: "tick", step, done: !ticked.includes(step) })}
              >
                <span aria-hidden="true">
                  {ticked.includes(step) ? "✓" : <Sym name={symbol} />}
                </span>
                {words}
              </button>
            </li>
          ))}
        </ol>
        <h3>The heroes</h3>
        <Heroes box={box} />
      </div>
      <Bar box={box}>
        <Button onClick={onNew}>Players</Button>
        <Button primary onClick={() => setBeginning(true)}>
          Begin at dawn
        </Button>
      </Bar>
      {beginning && (
        <Dialog title="Who goes first?" class="box-form" onClose={() => setBeginning(false)}>
          <p>Whoever last read or watched some fantasy.</p>
          {heroes.map(({ name, colour }, first) => (
            <Button key={colour} onClick={() => box.enter({ type: "begin", first })}>
              <Cube colour={colour} /> {name} starts
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}

function Dawn({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <header class="sky" data-time="dawn">
      <Scenery land="forest" />
      <h2>{title}</h2>
      <p>{children}</p>
    </header>
  );
}
