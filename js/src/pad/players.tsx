import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Seating } from "./draft";
import { Button, Cube, capital, Screen, Tool } from "./look";
import { allPlays, settings } from "./memory";
import { COLOURS, FEWEST_PLAYERS, faultInNames, LONGEST_NAME, nameKey, type Play } from "./play";

interface PlayersProps {
  /** The sheet whose players are being changed. Without one, a new sheet is being started. */
  play?: Play;
  onDone: (seating: Seating[], date: string) => void;
  onClear: () => void;
  children: ComponentChildren;
}

export function Players({ play, onDone, onClear, children }: PlayersProps) {
  const [seats, setSeats] = useState(() => firstSeating(play));
  const [day, setDay] = useState(play && localDay(play.date));
  const [fault, setFault] = useState<string>();
  const characterList = useId();
  const characters = useMemo(knownCharacters, []);
  const spare = COLOURS.find((colour) => !seats.some((seat) => seat.colour === colour));
  const blank = seats.findIndex((seat) => !seat.name.trim());
  const recent = settings
    .get()
    .recent_names.filter((name) => !seats.some((seat) => nameKey(seat.name) === nameKey(name)));

  const change = (index: number, changes: Partial<Seating>) =>
    setSeats((now) => now.map((seat, at) => (at === index ? { ...seat, ...changes } : seat)));
  const add = (name: string) =>
    spare && setSeats([...seats, { name, colour: spare, character: "" }]);

  /** The next colour. Whoever had it takes this one. */
  function recolour(index: number, from: Seating["colour"]) {
    const to = COLOURS[(COLOURS.indexOf(from) + 1) % COLOURS.length];
    change(
      seats.findIndex((seat) => seat.colour === to),
      { colour: from },
    );
    change(index, { colour: to });
  }

  function done() {
    const named = seats.map((seat) => ({
      ...seat,
      name: seat.name.trim() || capital(seat.colour),
      character: seat.character.trim(),
    }));
    const wrong = faultInNames(named.map((seat) => seat.name));
    setFault(wrong);
    if (!wrong) onDone(named, dated(play, day));
  }

  return (
    <Screen
      actions={
        <>
          {fault && (
            <p class="pad-fault" role="alert">
              {fault}
            </p>
          )}
          {play && <Button onClick={onClear}>Discard</Button>}
          <Button primary onClick={done}>
            {play ? "Save the players" : "Start scoring"}
          </Button>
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
              onClick={() => recolour(index, colour)}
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
                  : change(index, { name: "", character: "", was: undefined })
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
            onInput={(event) => setDay(event.currentTarget.value)}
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
  }));
}

/** Those of earlier plays, since the pad cannot know the ones in an owner's box. */
function knownCharacters(): string[] {
  const played = allPlays().flatMap((play) => play.players.map((player) => player.character));
  return [...new Set(played)].filter(Boolean).sort();
}

function localDay(date: string): string {
  const time = new Date(date);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function dated(play?: Play, day?: string): string {
  if (!play) return new Date().toISOString();
  const noon = new Date(`${day}T12:00`);
  return day === localDay(play.date) || Number.isNaN(noon.getTime())
    ? play.date
    : noon.toISOString();
}
