import "./setup.css";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../kit/dialog";
import { Emblem } from "../kit/icon";
import { useAsk } from "../kit/kernel";
import { rememberedPack } from "../packs/remembered";
import { Card } from "./card";
import { FieldPicker } from "./field-picker";
import { HouseRules, type Rules, USUAL_RULES } from "./house-rules";
import type { Character, Field } from "./types";

/** What `new_game` needs, and the bot in each seat that has one. */
export interface Plan {
  game: "lore";
  players: string[];
  bots: Record<number, string>;
  options: Rules & { characters: string[]; fields: string[] };
  pack: object | null;
}

interface Choices {
  fewest_players: number;
  most_players: number;
  longest_name: number;
  characters: Character[];
  fields: Field[];
  bots: Record<string, string>;
}

interface Player {
  name: string;
  character?: Character;
  bot: string;
}

interface SetupProps {
  onStart: (plan: Plan) => unknown;
  /** For a table at which people will name themselves: it asks only for the fields and rules. */
  hosted?: boolean;
}

const COLOURS = ["Red", "Blue", "Green", "Yellow"];

export function Setup(props: SetupProps) {
  const ask = useAsk();
  const [own] = useState(rememberedPack);
  const [useOwn, setUseOwn] = useState(own !== null);
  const [loaded, setLoaded] = useState<{ choices: Choices; pack: object | null }>();

  useEffect(() => {
    const pack = useOwn && own ? own.tables : null;
    ask<Choices>("setup.choices", { pack }).then((choices) =>
      choices ? setLoaded({ choices, pack }) : setUseOwn(false),
    );
  }, [ask, own, useOwn]);

  if (!loaded) return <p class="setup faded">Opening the box…</p>;
  return (
    <SetupForm key={String(loaded.pack === null)} {...loaded} {...props}>
      {own ? (
        <label class="switch">
          <input type="checkbox" checked={useOwn} onChange={() => setUseOwn(!useOwn)} />
          Play with your own cards: {own.name}
        </label>
      ) : (
        <p class="faded">The cards are stand-ins of our own invention, not the published ones.</p>
      )}
    </SetupForm>
  );
}

type SetupFormProps = SetupProps & {
  choices: Choices;
  pack: object | null;
  children: preact.ComponentChildren;
};

function SetupForm({ choices, pack, onStart, hosted, children }: SetupFormProps) {
  const newcomer = (seated: Player[]): Player => ({
    name: "",
    character: choices.characters.find((card) => seated.every((p) => p.character !== card)),
    bot: "",
  });
  const [players, setPlayers] = useState(hosted ? [] : [newcomer([]), newcomer([newcomer([])])]);
  const [fields, setFields] = useState(() =>
    choices.fields.filter((field) => field.field_set === choices.fields[0]?.field_set),
  );
  const [rules, setRules] = useState(USUAL_RULES);
  const [casting, setCasting] = useState<number | null>(null);
  const [starting, setStarting] = useState(false);
  const change = (seat: number, changes: Partial<Player>) =>
    setPlayers(players.map((player, at) => (at === seat ? { ...player, ...changes } : player)));

  async function start(event: Event) {
    event.preventDefault();
    setStarting(true);
    await onStart({
      game: "lore",
      players: players.map(({ name }, seat) => name || (COLOURS[seat] ?? "")),
      bots: Object.fromEntries(players.flatMap(({ bot }, seat) => (bot ? [[seat, bot]] : []))),
      options: {
        ...rules,
        characters: players.map(({ character }) => character?.name ?? ""),
        fields: fields.map(({ name }) => name),
      },
      pack,
    });
    setStarting(false);
  }

  return (
    <form class="setup" onSubmit={start}>
      {!hosted && (
        <>
          <h2>Who sets out?</h2>
          <p class="faded">Whoever last read or watched a fantasy story takes the first seat.</p>
          <div class="party">
            {players.map((player, seat) => (
              <div key={seat} class="party-seat panel" data-seat={seat}>
                <button type="button" class="casting" onClick={() => setCasting(seat)}>
                  <span class="unseen">Player {seat + 1}'s character:</span>
                  {player.character ? <Card face={player.character} /> : <RandomCharacter />}
                  <small>Change</small>
                </button>
                <input
                  aria-label={`Player ${seat + 1}'s name`}
                  placeholder={COLOURS[seat]}
                  maxLength={choices.longest_name}
                  value={player.name}
                  onInput={(event) => change(seat, { name: event.currentTarget.value })}
                />
                <select
                  aria-label={`Player ${seat + 1} is played by`}
                  value={player.bot}
                  onChange={(event) => change(seat, { bot: event.currentTarget.value })}
                >
                  <option value="">A person</option>
                  {Object.entries(choices.bots).map(([name, description]) => (
                    <option key={name} value={name} title={description}>
                      Bot: {name}
                    </option>
                  ))}
                </select>
                {players.length > choices.fewest_players && (
                  <button
                    type="button"
                    class="button"
                    aria-label={`Remove player ${seat + 1}`}
                    onClick={() => setPlayers(players.toSpliced(seat, 1))}
                  >
                    Remove
                  </button>
                )}
              </div>
            ))}
            {players.length < choices.most_players && (
              <button
                type="button"
                class="party-seat vacant"
                onClick={() => setPlayers([...players, newcomer(players)])}
              >
                + Add a player
              </button>
            )}
          </div>
        </>
      )}

      <h2>Where?</h2>
      <FieldPicker all={choices.fields} chosen={fields} onChange={setFields} />
      <HouseRules rules={rules} onChange={setRules} />
      {children}
      <button type="submit" class="button primary begin" disabled={starting}>
        {hosted ? "Open the table" : "Begin"}
      </button>

      {casting !== null && (
        <Dialog title="Choose a character" onClose={() => setCasting(null)}>
          <div class="cast">
            {[...choices.characters, undefined].map((character) => (
              <button
                key={character?.id ?? "random"}
                type="button"
                disabled={
                  character &&
                  players.some((p, seat) => seat !== casting && p.character === character)
                }
                onClick={() => {
                  change(casting, { character });
                  setCasting(null);
                }}
              >
                {character ? <Card face={character} /> : <RandomCharacter />}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </form>
  );
}

function RandomCharacter() {
  return (
    <div class="card small back" data-deck="characters">
      <Emblem name="" />
      Random
    </div>
  );
}
