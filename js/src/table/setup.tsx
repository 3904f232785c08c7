// What every game's setup screen has: the players, their characters and bots, and a way to begin.

import "../kit/card.css";
import "./setup.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Plan, SetupChoices } from "../generated/shared";
import { useBusy } from "../kit/busy";
import { Dialog } from "../kit/dialog";
import { Emblem } from "../kit/icon";
import { useAsk } from "../kit/kernel";
import { SetAside, usePackAnswer } from "../packs/answer";
import type { Tables } from "../packs/stored-pack";
import type { Player, SetupDraft } from "./setup-draft";

export interface SetupProps {
  /** Gives whether the game was begun. */
  onStart: (plan: Plan) => Promise<boolean>;
  /** For a table at which people will name themselves: it asks only for the game's options. */
  hosted?: boolean;
}

interface Named {
  name: string;
}

/** What Python offers for any game, and the characters of a game that has any. */
type Choices<Character extends Named = Named> = SetupChoices & { characters?: Character[] };

/** For a game that may be played with a pack of the player's own. */
export function usePackChoices<Own>(game: string, pack: Tables | null) {
  const ask = useAsk();
  return usePackAnswer(
    pack,
    async (pack) =>
      (await ask("setup.choices", { game, pack })) as (SetupChoices & Own) | undefined,
  );
}

/** Undefined until they come. */
export const useChoices = <Own,>(game: string) => usePackChoices<Own>(game, null).answer;

interface SetupFormProps<Character extends Named> extends Omit<SetupProps, "onStart"> {
  onStart: (plan: Plan, picks: string[]) => Promise<boolean>;
  game: string;
  draft: SetupDraft;
  choices: Choices<Character>;
  /** All but `characters`, which is added for a game that has any. */
  options: object;
  pack?: Tables | null;
  /** Whether another pack is being checked, which the game must wait for. */
  checkingPack?: boolean;
  /** The game's word for a pack of the player's own, if theirs has been refused. */
  refused?: string | false;
  /** How many seats to start with, if not the fewest. */
  seats?: number;
  /** Under the heading: who goes first, or how teams are made. */
  note: string;
  drawCharacter?: (character: Character) => ComponentChildren;
  /** What players pick from, in a game with no characters. Each new seat takes a free one. */
  picks?: string[];
  /** More of a seat's controls. The pick stays with its player when another seat is removed. */
  seatExtra?: (seat: number, pick: string, onPick: (pick: string) => void) => ComponentChildren;
  /** The controls for the game's own options. */
  children: ComponentChildren;
}

const COLOURS = "Red Blue Green Yellow Purple Teal Orange Pink Slate Brown".split(" ");

export function SetupForm<Character extends Named>(props: SetupFormProps<Character>) {
  const { game, draft, choices, hosted, pack = null, drawCharacter } = props;
  const { characters = [] } = choices;
  const picks = props.picks ?? characters.map(({ name }) => name);
  const joinedByOne = (seated: Player[]): Player[] => {
    const free = picks.find((pick) => seated.every((player) => player.pick !== pick));
    return [
      ...seated,
      { name: "", pick: free ?? props.picks?.[seated.length % picks.length] ?? "", bot: "" },
    ];
  };
  const seats = hosted ? 0 : (props.seats ?? choices.fewest_players);
  const players = (draft.players ?? Array(seats).fill(0).reduce<Player[]>(joinedByOne, [])).map(
    // A draft may be older than the pack.
    (player) => (picks.includes(player.pick) ? player : { ...player, pick: "" }),
  );
  const [casting, setCasting] = useState<number | null>(null);
  const [starting, whileStarting] = useBusy();
  const change = (seat: number, changes: Partial<Player>) =>
    draft.setPlayers(players.map((each, at) => (at === seat ? { ...each, ...changes } : each)));
  const draw = (pick: string) => {
    const character = characters.find(({ name }) => name === pick);
    return character ? drawCharacter?.(character) : <RandomCharacter />;
  };

  async function start(event: Event) {
    event.preventDefault();
    const picked = players.map(({ pick }) => pick);
    const cast = characters.length > 0 && { characters: picked };
    const plan = {
      game,
      players: players.map(({ name }, seat) => name || (COLOURS[seat] ?? "")),
      bots: Object.fromEntries(players.flatMap(({ bot }, seat) => (bot ? [[seat, bot]] : []))),
      options: { ...props.options, ...cast },
      pack,
    };
    if (await whileStarting(props.onStart(plan, picked))) draft.discard();
  }

  return (
    <form class="setup" inert={starting} onSubmit={start}>
      {props.refused && <SetAside what={props.refused} />}
      {!hosted && (
        <>
          <h2>Who is playing?</h2>
          <p class="faded">{props.note}</p>
          <div class="party">
            {players.map((player, seat) => (
              <div key={seat} class="party-seat panel" data-seat={seat}>
                {characters.length > 0 && (
                  <button type="button" class="casting" onClick={() => setCasting(seat)}>
                    <span class="unseen">Player {seat + 1}'s character:</span>
                    {draw(player.pick)}
                    <small>Change</small>
                  </button>
                )}
                {props.seatExtra?.(seat, player.pick, (pick) => change(seat, { pick }))}
                <SeatControls
                  {...{ seat, player, choices }}
                  onChange={(changes) => change(seat, changes)}
                  onRemove={
                    players.length > choices.fewest_players &&
                    (() => draft.setPlayers(players.toSpliced(seat, 1)))
                  }
                />
              </div>
            ))}
            {players.length < choices.most_players && (
              <button
                type="button"
                class="party-seat vacant"
                onClick={() => draft.setPlayers(joinedByOne(players))}
              >
                + Add a player
              </button>
            )}
          </div>
        </>
      )}
      {props.children}
      <button type="submit" class="button primary begin" disabled={starting || props.checkingPack}>
        {hosted ? "Open the table" : "Begin"}
      </button>

      {casting !== null && (
        <Dialog title="Choose a character" onClose={() => setCasting(null)}>
          <div class="cast">
            {[...picks, ""].map((pick) => (
              <button
                key={pick}
                type="button"
                disabled={pick !== "" && players.some((p, at) => at !== casting && p.pick === pick)}
                onClick={() => {
                  change(casting, { pick });
                  setCasting(null);
                }}
              >
                {draw(pick)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </form>
  );
}

interface SeatControlsProps {
  seat: number;
  player: Player;
  choices: Choices;
  onChange: (changes: { name: string } | { bot: string }) => void;
  onRemove: (() => void) | false;
}

function SeatControls({ seat, player, choices, onChange, onRemove }: SeatControlsProps) {
  return (
    <div class="seat-controls">
      <input
        aria-label={`Player ${seat + 1}'s name`}
        placeholder={COLOURS[seat]}
        maxLength={choices.longest_name}
        value={player.name}
        onInput={(event) => onChange({ name: event.currentTarget.value })}
      />
      <select
        aria-label={`Player ${seat + 1} is played by`}
        value={player.bot}
        onChange={(event) => onChange({ bot: event.currentTarget.value })}
      >
        <option value="">A person</option>
        {Object.entries(choices.bots).map(([name, description]) => (
          <option key={name} value={name} title={description}>
            Bot: {name}
          </option>
        ))}
      </select>
      {onRemove && (
        <button
          type="button"
          class="button"
          aria-label={`Remove player ${seat + 1}`}
          onClick={onRemove}
        >
          Remove
        </button>
      )}
    </div>
  );
}

function RandomCharacter() {
  return (
    <div class="card small back">
      <Emblem name="" />
      Random
    </div>
  );
}
