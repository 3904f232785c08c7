import unknown from "icon:perspective-dice-six-faces-random";
import robot from "icon:robot-golem";
import throne from "icon:wooden-chair";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { gameCalled } from "../games";
import type { RoomSnapshot, SeatView } from "../generated/shared";
import { type During, useBusy } from "../kit/busy";
import { useConfirm } from "../kit/confirm";
import { Dialog } from "../kit/dialog";
import { useStillDrawn } from "../kit/drawn";
import { Emblem, Icon } from "../kit/icon";
import { useAsk, useModel } from "../kit/kernel";
import { ask } from "../kit/requests";
import { useDraft } from "../kit/storage";
import { listed } from "../kit/words";
import { UNSEATED } from "./banner";
import { Invite } from "./invite";
import { Page } from "./page";
import { PresenceLabel, Sharing, whoCan } from "./seats";

/** What is being filled in for a chair. Its dialog is open for as long as there is one. */
const FORM = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99)),
  name: v.string(),
  character: v.string(),
});
type Form = v.InferOutput<typeof FORM>;

export function Lobby({ room, watching }: { room: RoomSnapshot; watching: boolean }) {
  const [form, setForm] = useDraft(`seat:${room.code}`, FORM);
  const { name = "", character = "" } = (room.seat !== null && room.seats[room.seat]) || {};
  const [clearing, whileClearing] = useBusy();
  const game = gameCalled(room.game);
  const invite = <Invite code={room.code ?? ""} />;
  return (
    <Page title={`Table ${room.code}`}>
      <div class="app-sheet lobby">
        <h1>{watching || room.seat !== null ? "Gathering the party" : "Take a seat"}</h1>
        <p>
          This table will play <b>{room.title}</b>.
        </p>
        {room.is_owner && invite}
        {room.unseated && (
          <p class="panel" role="status">
            {UNSEATED[room.unseated]} You can watch from here.
          </p>
        )}
        <ol class="chairs">
          {room.seats.map((seat, number) => (
            <Chair
              key={number}
              {...{ room, seat, number, whileClearing }}
              onSit={watching ? undefined : () => setForm({ number, name, character })}
            />
          ))}
        </ol>
        <p class="unseen" role="status">
          Seated: {listed(room.seats.flatMap((seat) => seat.name || [])) || "nobody yet"}.
        </p>
        {game?.teams && (
          <p class="faded">
            The teams take the filled seats by turns, so a newcomer can change yours.
          </p>
        )}
        {!room.is_owner && <p role="status">{whoCan(room, "start the game")}</p>}
        {room.is_host && <Start room={room} locked={clearing} />}
        {room.seat !== null && (
          <p class="faded">Keep your personal link: it brings your seat back on any device.</p>
        )}
        {!watching && <Sharing room={room} />}
        {!room.is_owner && invite}
      </div>
      {form && !watching && (
        <SitDown room={room} form={form} onChange={setForm} onClose={() => setForm(null)} />
      )}
    </Page>
  );
}

interface ChairProps {
  room: RoomSnapshot;
  seat: SeatView;
  number: number;
  whileClearing: During;
  onSit?: () => void;
}

function Chair({ room, seat, number, whileClearing, onSit }: ChairProps) {
  const send = useAsk();
  const confirm = useConfirm();
  const yours = room.seat === number;
  const emblem = room.characters[seat.character];
  const { teams = [] } = gameCalled(room.game) ?? {};
  const team = teams[room.seats.slice(0, number).filter(({ name }) => name).length % teams.length];
  const cast = Object.keys(room.characters).length > 0 && (seat.character || "A random character");

  async function clear() {
    const title = `Remove ${seat.name}?`;
    const question = { title, text: "They will be told.", yes: "Remove them", no: "Leave them" };
    if (yours || seat.bot || (await confirm(question)))
      await whileClearing(send("app.room.clear", { seat: number }));
  }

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
        {room.at_each_chair[number] && <span>Plays {room.at_each_chair[number]}</span>}
        {seat.name && <PresenceLabel room={room} number={number} />}
      </span>
      {onSit && (yours || !seat.name) && (
        <button
          type="button"
          class={`button ${room.seat === null ? "primary" : ""}`}
          aria-label={yours ? undefined : `Sit here, in seat ${number + 1}`}
          onClick={onSit}
        >
          {yours ? "Change" : "Sit here"}
        </button>
      )}
      {seat.name && (yours || room.is_host) && (
        <button
          type="button"
          class="button"
          aria-label={yours ? undefined : `Remove ${seat.name}`}
          onClick={clear}
        >
          {yours ? "Stand up" : "Remove"}
        </button>
      )}
      {!seat.name && room.is_host && (
        <select
          aria-label={`Put a bot in seat ${number + 1}`}
          value=""
          onChange={(event) =>
            send("app.room.add_bot", { seat: number, bot: event.currentTarget.value })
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

/** It is `locked` while a chair is being cleared, since its warnings would be out of date. */
function Start({ room, locked }: { room: RoomSnapshot; locked: boolean }) {
  const send = useAsk();
  const seated = room.seats.filter((seat) => seat.name).length;
  const enough = seated >= room.fewest_players;
  const confirm = useConfirm();

  async function start(fill: boolean) {
    const { standing } = room;
    const others = standing === 1 ? "Someone else is" : `${standing} others are`;
    const warnings = [
      room.seat === null && "You have not taken a seat, so you would only watch.",
      standing > 0 && `${others} here without a seat, perhaps still typing a name.`,
    ].filter(Boolean);
    const title = standing ? "Start without them?" : "Start without you?";
    const question = { title, text: warnings.join(" "), yes: "Start anyway", no: "Wait" };
    if (warnings.length && !(await confirm(question))) return;
    await send("app.room.start", { fill, leaving_out: standing });
  }

  return (
    <div class="app-row">
      <button
        type="button"
        class="button primary"
        disabled={locked || !enough}
        onClick={() => start(false)}
      >
        {enough ? `Start with ${seated} players` : `Start needs ${room.fewest_players} players`}
      </button>
      {seated > 0 && seated < room.seats.length && (
        <button type="button" class="button" disabled={locked} onClick={() => start(true)}>
          Start with bots in the empty seats
        </button>
      )}
    </div>
  );
}

interface SitDownProps {
  room: RoomSnapshot;
  form: Form;
  onChange(form: Form): void;
  onClose(): void;
}

function SitDown({ room, form, onChange, onClose }: SitDownProps) {
  const [model, stillOpen] = [useModel(), useStillDrawn()];
  const [sitting, whileSitting] = useBusy();
  const own = room.seat === null ? undefined : room.seats[room.seat];
  const { number, name, character } = form;
  const [problem, setProblem] = useState("");
  const change = (part: Partial<Form>) => {
    setProblem("");
    onChange({ ...form, ...part });
  };
  const taken = room.seats.filter((seat) => seat !== own).map((seat) => seat.character);

  function sit(event: Event) {
    event.preventDefault();
    // When friends all tap the first chair at once, each of the slower gets the next.
    const free = room.seats.findIndex((seat) => !seat.name);
    const seat = room.seats[number]?.name && room.seat !== number && free >= 0 ? free : number;
    whileSitting(ask(model, "app.room.sit", { seat, name, character })).then(
      () => stillOpen() && onClose(),
      (error: Error) => setProblem(error.message),
    );
  }

  return (
    <Dialog title="Take your seat" onClose={onClose}>
      <form class="sit-down" onSubmit={sit}>
        <label>
          Your name
          <input
            value={name}
            readOnly={sitting}
            onInput={(event) => change({ name: event.currentTarget.value })}
            maxLength={room.longest_name}
            autocomplete="nickname"
            autofocus
            required
          />
        </label>
        {Object.keys(room.characters).length > 0 && (
          <fieldset inert={sitting}>
            <legend>Your character</legend>
            {["", ...Object.keys(room.characters)].map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === character}
                disabled={each !== "" && taken.includes(each)}
                onClick={() => change({ character: each })}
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
