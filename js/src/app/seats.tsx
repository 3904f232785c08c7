import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../kit/dialog";
import { useAsk } from "../kit/kernel";
import { CopyLink, Invite, QrCode, useLink } from "./invite";
import type { RoomView } from "./types";

/** Whether a seat's player is connected, in a word. */
export function Whereabouts({ room, number }: { room: RoomView; number: number }) {
  const seat = room.seats[number];
  if (!seat) return null;
  const person = number === room.seat ? "you" : seat.here ? "here" : "away";
  const state = seat.bot ? "bot" : seat.held ? person : "free";
  return <small class={`whereabouts ${state}`}>{state}</small>;
}

/** Who holds each seat of a running game, and what this visitor may do about it. */
export function Seats({ room, watching }: { room: RoomView; watching: boolean }) {
  const send = useAsk();
  return (
    <>
      <ul class="seats">
        {room.seats.map((seat, number) => {
          const yours = number === room.seat;
          const spare = room.manages && !seat.here;
          const free = !seat.held && !seat.bot;
          const offer = (label: string, method: string) => (
            <button
              type="button"
              class="button"
              onClick={() => send(`room.${method}`, { seat: number })}
            >
              {label}
            </button>
          );
          return (
            <li key={seat.name} class="app-row" data-seat={number}>
              <span>
                <b>{seat.name}</b> {seat.is_host && "(host)"}
                <Whereabouts room={room} number={number} />
              </span>
              {!seat.bot && (yours || spare) && offer("Give to a bot", "give_to_bot")}
              {!free && !yours && spare && offer("Free the seat", "release")}
              {yours && seat.bot && offer("Take it back", "claim")}
              {free && room.seat === null && !watching && offer("Take this seat", "claim")}
            </li>
          );
        })}
      </ul>
      {room.watchers > 0 && <p class="faded">Watching: {room.watchers}</p>}
      <Invite code={room.code ?? ""} />
      <div class="app-row">
        <a class="button" href={`#/screen/${room.code}`} target="_blank" rel="noreferrer">
          Big-screen view
        </a>
        {room.seat !== null && <MoveSeat room={room} />}
      </div>
    </>
  );
}

interface Ticket {
  ticket: string;
  minutes: number;
}

export function MoveSeat({ room }: { room: RoomView }) {
  const send = useAsk();
  const [issued, setIssued] = useState<Ticket>();
  const link = useLink(`table/${room.code}/${issued?.ticket}`);
  useEffect(() => setIssued(undefined), [room.seat]);
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => send<Ticket>("room.ticket").then(setIssued)}
      >
        Move my seat to another device
      </button>
      {issued && (
        <Dialog title="Move your seat" class="move-seat" onClose={() => setIssued(undefined)}>
          <p>
            Open this on the other device within {issued.minutes} minutes. Keep it to yourself:
            whoever opens it first gets your seat.
          </p>
          <QrCode link={link} />
          <CopyLink link={link} />
        </Dialog>
      )}
    </>
  );
}
