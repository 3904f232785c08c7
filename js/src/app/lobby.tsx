import unknown from "icon:perspective-dice-six-faces-random";
import robot from "icon:robot-golem";
import throne from "icon:wooden-chair";
import { useState } from "preact/hooks";
import { gameCalled } from "../games";
import { Dialog } from "../kit/dialog";
import { Emblem, Icon } from "../kit/icon";
import { ask, useAsk, useModel } from "../kit/kernel";
import { Page } from "./bar";
import { Invite } from "./invite";
import { MoveSeat, Whereabouts } from "./seats";
import type { RoomView, SeatView } from "./types";

export function Lobby({ room, watching }: { room: RoomView; watching: boolean }) {
  const [choosing, setChoosing] = useState<number | null>(null);
  return (
    <Page title={`Table ${room.code}`}>
      <div class="app-sheet lobby">
        <h1>{watching || room.seat !== null ? "Gathering the party" : "Take a seat"}</h1>
        <ol class="chairs">
          {room.seats.map((seat, number) => (
            <Chair
              key={number}
              room={room}
              seat={seat}
              number={number}
              onSit={watching ? undefined : () => setChoosing(number)}
            />
          ))}
        </ol>
        {gameCalled(room.game)?.teams && (
          <p class="faded">
            The teams take the filled seats by turns, so a newcomer can change yours.
          </p>
        )}
        {room.is_host ? <Start room={room} /> : <p role="status">The host will start the game.</p>}
        <Invite code={room.code ?? ""} />
        {!watching && (
          <div class="app-row">
            <a class="button" href={`#/screen/${room.code}`} target="_blank" rel="noreferrer">
              Big-screen view
            </a>
            {room.seat !== null && <MoveSeat room={room} />}
          </div>
        )}
      </div>
      {choosing !== null && (
        <SitDown room={room} number={choosing} onClose={() => setChoosing(null)} />
      )}
    </Page>
  );
}

interface ChairProps {
  room: RoomView;
  seat: SeatView;
  number: number;
  onSit?: () => void;
}

function Chair({ room, seat, number, onSit }: ChairProps) {
  const send = useAsk();
  const yours = room.seat === number;
  const emblem = room.characters[seat.character];
  const { teams = [] } = gameCalled(room.game) ?? {};
  const team = teams[room.seats.slice(0, number).filter(({ name }) => name).length % teams.length];
  const cast = Object.keys(room.characters).length > 0 && (seat.character || "A random character");
  return (
    <li class={`chair panel ${seat.name ? "taken" : ""}`} data-seat={number}>
      <span class="chair-portrait">
        {emblem ? (
          <Emblem name={emblem} />
        ) : (
          <Icon path={seat.bot ? robot : seat.name ? unknown : throne} />
        )}
      </span>
      <b>{seat.name || `Seat ${number + 1}`}</b>
      <span class="faded">
        {seat.name ? cast : "Empty"}
        {seat.name && team}
        {seat.name && <Whereabouts room={room} number={number} />}
      </span>
      {onSit && (yours || !seat.name) && (
        <button
          type="button"
          class={`button ${room.seat === null ? "primary" : ""}`}
          onClick={onSit}
        >
          {yours ? "Change" : "Sit here"}
        </button>
      )}
      {seat.name && (yours || room.is_host) && (
        <button type="button" class="button" onClick={() => send("room.clear", { seat: number })}>
          {yours ? "Stand up" : "Remove"}
        </button>
      )}
      {!seat.name && room.is_host && (
        <select
          aria-label={`Put a bot in seat ${number + 1}`}
          value=""
          onChange={(event) =>
            send("room.add_bot", { seat: number, bot: event.currentTarget.value })
          }
        >
          <option value="" disabled>
            Add a bot…
          </option>
          {Object.entries(room.bots).map(([bot, about]) => (
            <option key={bot} title={about}>
              {bot}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}

function Start({ room }: { room: RoomView }) {
  const send = useAsk();
  const seated = room.seats.filter((seat) => seat.name).length;
  const enough = seated >= room.fewest_players;
  return (
    <div class="app-row">
      <button
        type="button"
        class="button primary"
        disabled={!enough}
        onClick={() => send("room.start")}
      >
        {enough ? `Start with ${seated} players` : `Start needs ${room.fewest_players} players`}
      </button>
      {seated > 0 && seated < room.seats.length && (
        <button type="button" class="button" onClick={() => send("room.start", { fill: true })}>
          Start with bots in the empty seats
        </button>
      )}
    </div>
  );
}

function SitDown({ room, number, onClose }: { room: RoomView; number: number; onClose(): void }) {
  const model = useModel();
  const own = room.seat === null ? undefined : room.seats[room.seat];
  const [name, setName] = useState(own?.name ?? "");
  const [character, setCharacter] = useState(own?.character ?? "");
  const [problem, setProblem] = useState("");
  const taken = room.seats.filter((seat) => seat !== own).map((seat) => seat.character);

  function sit(event: Event) {
    event.preventDefault();
    // When friends all tap the first chair at once, each of the slower gets the next.
    const free = room.seats.findIndex((seat) => !seat.name);
    const seat = room.seats[number]?.name && room.seat !== number && free >= 0 ? free : number;
    ask(model, "room.sit", { seat, name, character }).then(onClose, (error: Error) =>
      setProblem(error.message),
    );
  }

  return (
    <Dialog title="Take your seat" onClose={onClose}>
      <form class="sit-down" onSubmit={sit}>
        <label>
          Your name
          <input
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            maxLength={room.longest_name}
            autocomplete="nickname"
            autofocus
            required
          />
        </label>
        {Object.keys(room.characters).length > 0 && (
          <fieldset>
            <legend>Your character</legend>
            {["", ...Object.keys(room.characters)].map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === character}
                disabled={each !== "" && taken.includes(each)}
                onClick={() => setCharacter(each)}
              >
                {each ? <Emblem name={room.characters[each] ?? ""} /> : <Icon path={unknown} />}
                {each || "Random"}
              </button>
            ))}
          </fieldset>
        )}
        {problem && <p role="alert">{problem}</p>}
        <button type="submit" class="button primary">
          Sit down
        </button>
      </form>
    </Dialog>
  );
}
