import type { RequestView, RoomSnapshot, SeatView } from "../generated/shared";
import { useConfirm } from "../kit/confirm";
import { useAsk } from "../kit/kernel";
import { Invite } from "./invite";
import { OneTimeLink, PersonalLink } from "./seat-links";

export const REFUSED = "The host did not let you have that seat.";

/** Whether a seat's player is connected, in a word. */
export function PresenceLabel({ room, number }: { room: RoomSnapshot; number: number }) {
  const seat = room.seats[number];
  if (!seat) return null;
  const other = !seat.here ? "away" : seat.idle ? "idle" : "here";
  const person = number === room.seat ? "you" : other;
  const state = seat.bot ? "bot" : seat.held ? person : "free";
  return <small class={`presence ${state}`}>{state}</small>;
}

/** Why no person is playing a spare seat. */
export function absence(room: RoomSnapshot, seat: SeatView): string {
  if (seat.bot) return `A bot is playing ${seat.name}.`;
  if (!seat.held) return `${seat.name}'s seat is free.`;
  if (!seat.here) return `${seat.name} is away.`;
  return `${seat.name} has not moved for over ${room.idle_minutes} minutes.`;
}

/** Who may do one of the host's deeds just now, for anyone but the host. */
export function whoCan({ deputy, host_is_idle, seat, seats }: RoomSnapshot, deed: string): string {
  if (host_is_idle) return `Nothing has happened for a while, so any player can ${deed}.`;
  if (deputy !== null)
    return `${deputy === seat ? "You" : seats[deputy]?.name} can ${deed}, in the host's place.`;
  const host = seats.find((each) => each.is_host);
  return `${host ? `${host.name}, the host,` : "The host"} can ${deed}.`;
}

/** Who holds each seat of a running game, and what this visitor may do about it. */
export function Seats({ room, watching }: { room: RoomSnapshot; watching: boolean }) {
  const seatless = room.seat === null && !watching;
  const refused = room.unseated === "refused" && !room.requests.some(({ yours }) => yours);
  return (
    <>
      {seatless && (
        <p class="seats-advice">
          <b>Were you playing?</b> Open your personal link, or use the browser that you sat down in.
          Otherwise ask for a seat that nobody is playing, and the host can let you in.
        </p>
      )}
      {seatless && refused && (
        <p class="seats-advice seats-refusal" role="alert">
          {REFUSED}
        </p>
      )}
      <ul class="seats">
        {room.seats.map((seat, number) => (
          <li key={seat.name} class="app-row" data-seat={number}>
            <span>
              <b>{seat.name}</b>{" "}
              {seat.is_host ? "(host)" : number === room.deputy && "(acting host)"}
              <PresenceLabel room={room} number={number} />
            </span>
            <div class="app-row">
              {seatless && <Claim room={room} seat={seat} number={number} />}
              <Manage room={room} seat={seat} number={number} />
            </div>
          </li>
        ))}
      </ul>
      <p class="faded seats-advice">
        The host can replace a player who is away, or who has kept the table waiting for{" "}
        {room.idle_minutes} minutes. {room.watchers > 0 && `Watching: ${room.watchers}.`}
      </p>
      <Sharing room={room} />
      <Invite code={room.code ?? ""} />
    </>
  );
}

export function Sharing({ room }: { room: RoomSnapshot }) {
  return (
    <div class="app-row">
      {room.seat !== null && (
        <>
          <PersonalLink room={room} />
          <OneTimeLink room={room} />
        </>
      )}
      <a class="button" href={`#/screen/${room.code}`} target="_blank" rel="noreferrer">
        Big-screen view
      </a>
    </div>
  );
}

interface SeatProps {
  room: RoomSnapshot;
  seat: SeatView;
  number: number;
}

export function Offer({ label, act }: { label: string; act(): unknown }) {
  return (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
}

/** How someone without a seat can come by this one. */
function Claim({ room, seat, number }: SeatProps) {
  const send = useAsk();
  const asked = room.requests.find((request) => request.yours && request.seat === number);
  if (seat.was_yours || (room.is_owner && !seat.held && !seat.bot)) {
    return <Offer label="Take this seat" act={() => send("app.room.claim", { seat: number })} />;
  }
  if (asked) return <b role="status">Tell the host your number: {asked.pin}</b>;
  if (!seat.spare) return null;
  return <Offer label="Ask for this seat" act={() => send("app.room.ask_for", { seat: number })} />;
}

function Manage({ room, seat, number }: SeatProps) {
  const send = useAsk();
  const confirm = useConfirm();
  const request = (method: "claim" | "release" | "give_to_bot") =>
    send(`app.room.${method}`, { seat: number });
  const yours = number === room.seat;
  if (yours && seat.bot) return <Offer label="Take it back" act={() => request("claim")} />;
  if (!yours && !(room.manages && seat.spare)) return null;

  const [whose, why] = yours ? ["your", ""] : [`${seat.name}'s`, absence(room, seat)];
  const offer = (
    label: string,
    method: "release" | "give_to_bot",
    title: string,
    outcome: string,
  ) => {
    const question = { title, text: `${why} ${outcome}`, yes: label, no: "Not now" };
    return <Offer label={label} act={async () => (await confirm(question)) && request(method)} />;
  };
  return (
    <>
      {!seat.bot &&
        offer(
          "Give to a bot",
          "give_to_bot",
          `Give ${whose} seat to a bot?`,
          "The bot starts playing at once. The seat can be taken back, but most of the bot's moves cannot.",
        )}
      {!yours &&
        (seat.held || seat.bot ? (
          offer(
            "Free the seat",
            "release",
            `Free ${whose} seat?`,
            "You can then invite someone to it. The game waits until the seat has a player.",
          )
        ) : (
          <OneTimeLink room={room} seat={number} />
        ))}
    </>
  );
}

/** The two answers to a watcher who asks for a seat. */
export function Settle({ room, request }: { room: RoomSnapshot; request: RequestView }) {
  const send = useAsk();
  const confirm = useConfirm();
  const { pin } = request;
  const name = room.seats[request.seat]?.name;
  const question = {
    title: `Give them ${name}'s seat?`,
    text: `They will see ${name}'s cards. Check that the person you expect has the number ${pin} on their screen.`,
    yes: "Give them the seat",
    no: "Not now",
  };
  const settle = (granted: boolean) => send("app.room.settle", { pin, granted });
  return (
    <>
      <Offer label="Let them in" act={async () => (await confirm(question)) && settle(true)} />
      <Offer label="Refuse" act={() => settle(false)} />
    </>
  );
}
