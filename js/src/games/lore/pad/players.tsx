import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { useDraft } from "../../../kit/storage";
import { capital, localDay } from "../../../kit/words";
import { Seating } from "./draft";
import { Button, Cube, Screen, Tool } from "./look";
import { allPlays, settings } from "./memory";
import { COLOURS, FEWEST_PLAYERS, faultInNames, LONGEST_NAME, nameKey, type Play } from "./play";

/** Gives whether it was done, since it may ask first. */
export type Seat = (seating: Seating[], date: string) => Promise<boolean>;

interface PlayersProps {
  /** The name under which what is typed is kept until it is used. */
  draftName: string;
  /** The sheet whose players are shown. Without one, a new sheet is being started. */
  play?: Play;
  /** Starts a new sheet, if that is on offer. */
  onStart?: Seat;
  /** Changes the players of `play`. */
  onSave: Seat;
  onClear: () => void;
  children: ComponentChildren;
}

const Form = v.object({ seats: v.array(Seating), day: v.string() });

export function Players({ draftName, play, onStart, onSave, onClear, children }: PlayersProps) {
  const [draft, setDraft] = useDraft(draftName, Form);
  const { seats, day } = draft ?? {
    seats: firstSeating(play),
    day: play ? localDay(play.date) : "",
  };
  const setSeats = (seats: Seating[]) => setDraft({ seats, day });
  const [refused, setRefused] = useState(false);
  const characterList = useId();
  const characters = useMemo(knownCharacters, []);
  const spare = COLOURS.find((colour) => !seats.some((seat) => seat.colour === colour));
  const blank = seats.findIndex((seat) => !seat.name.trim());
  const recent = settings
    .get()
    .recent_names.filter((name) => !seats.some((seat) => nameKey(seat.name) === nameKey(name)));

  const change = (index: number, changes: Partial<Seating>) =>
    setSeats(seats.map((seat, at) => (at === index ? { ...seat, ...changes } : seat)));
  const add = (name: string) =>
    spare && setSeats([...seats, { name, colour: spare, character: "", was: null }]);

  /** The next colour. Whoever had it takes this one. */
  function recolour(from: Seating["colour"]) {
    const to = COLOURS[(COLOURS.indexOf(from) + 1) % COLOURS.length] ?? from;
    const swapped = { [from]: to, [to]: from };
    setSeats(seats.map((seat) => ({ ...seat, colour: swapped[seat.colour] ?? seat.colour })));
  }

  const named = seats.map((seat) => ({
    ...seat,
    name: seat.name.trim().replace(/\s+/g, " ") || capital(seat.colour),
    character: seat.character.trim(),
  }));
  const fault = faultInNames(named.map((seat) => seat.name));

  async function done(seat: Seat, date: string) {
    setRefused(fault !== undefined);
    if (!fault && (await seat(named, date))) setDraft(null);
  }

  return (
    <Screen
      actions={
        <>
          {refused && fault && (
            <p class="pad-fault" role="alert">
              {fault}
            </p>
          )}
          {play && !onStart && <Button onClick={onClear}>Discard</Button>}
          {play && (
            <Button
              primary={!onStart}
              onClick={() => done(onSave, redated(play, day) ?? play.date)}
            >
              {onStart ? "Correct the last game" : "Save the players"}
            </Button>
          )}
          {onStart && (
            <Button
              primary
              onClick={() => done(onStart, redated(play, day) ?? new Date().toISOString())}
            >
              {play ? "Start a new game" : "Start scoring"}
            </Button>
          )}
        </>
      }
    >
      <h2>Who played?</h2>
      <ul class="pad-seats">
        {seats.map(({ name, colour, character }, index) => (
          <li key={index} data-colour={colour}>
            <button
              type="button"
              class="pad-tool"
              aria-label={`Player ${index + 1} is ${colour}. Change colour`}
              title="Change colour"
              data-repeats
              onClick={() => recolour(colour)}
            >
              <Cube colour={colour} />
            </button>
            <input
              aria-label={`Player ${index + 1}'s name`}
              placeholder={capital(colour)}
              maxLength={LONGEST_NAME}
              autocomplete="off"
              autocapitalize="words"
              value={name}
              onInput={({ currentTarget }) => change(index, { name: currentTarget.value })}
              onKeyDown={({ key, currentTarget }) =>
                key === "Enter" &&
                currentTarget.closest("li")?.nextElementSibling?.querySelector("input")?.focus()
              }
            />
            <input
              aria-label={`Player ${index + 1}'s character, if you like`}
              placeholder="Character"
              maxLength={LONGEST_NAME}
              list={characterList}
              value={character}
              onInput={({ currentTarget }) => change(index, { character: currentTarget.value })}
            />
            <Tool
              glyph="remove"
              label={`Remove player ${index + 1}`}
              onClick={() =>
                seats.length > FEWEST_PLAYERS
                  ? setSeats(seats.filter((_, at) => at !== index))
                  : change(index, { name: "", character: "" })
              }
            />
          </li>
        ))}
      </ul>
      <datalist id={characterList}>
        {characters.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {(spare || blank >= 0) && (
        <div class="pad-row">
          {spare && <Button onClick={() => add("")}>+ Add a player</Button>}
          {recent.map((name) => (
            <Button key={name} onClick={() => (blank < 0 ? add(name) : change(blank, { name }))}>
              {name}
            </Button>
          ))}
        </div>
      )}
      {play && (
        <label class="pad-field">
          Played on
          <input
            type="date"
            max="9999-12-31"
            value={day}
            onInput={(event) => setDraft({ seats, day: event.currentTarget.value })}
          />
        </label>
      )}
      {children}
    </Screen>
  );
}

function firstSeating(play?: Play): Seating[] {
  if (play) {
    return play.players.map(({ tally: { name }, colour, character }) => ({
      name,
      colour,
      character,
      was: name,
    }));
  }
  const { lineup } = settings.get();
  const fresh = COLOURS.slice(0, FEWEST_PLAYERS).map((colour) => ({ name: "", colour }));
  return (lineup.length ? lineup : fresh).map(({ name, colour }) => ({
    name: name === capital(colour) ? "" : name,
    colour,
    character: "",
    was: null,
  }));
}

/** Those of earlier plays, since the pad cannot know the ones in an owner's box. */
function knownCharacters(): string[] {
  const played = allPlays().flatMap((play) => play.players.map((player) => player.character));
  return [...new Set(played)].filter(Boolean).sort();
}

/** Noon on the day in the form, if that has been changed. */
function redated(play: Play | undefined, day: string): string | undefined {
  const noon = new Date(`${day}T12:00`);
  const changed = play && day !== localDay(play.date) && !Number.isNaN(noon.getTime());
  return changed ? noon.toISOString() : undefined;
}
