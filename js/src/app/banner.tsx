import type { ComponentChildren } from "preact";
import type { RoomSnapshot, Unseating } from "../generated/shared";
import { useAsk } from "../kit/kernel";
import { absence, Offer, REFUSED, Settle } from "./seats";

/** What happened, for someone who expected to have a seat. */
export const UNSEATED: Record<Unseating, string> = {
  removed: "You were removed from your seat.",
  late: "The game began before you sat down.",
  moved: "Your seat has moved to another device.",
  replaced: "Your seat was given up while the table waited for you.",
  refused: REFUSED,
};

interface BannerProps {
  room: RoomSnapshot;
  /** On a big screen, which nobody touches. */
  watching: boolean;
  onSeats(): void;
}

/** Appears over a hosted game only when the page has something to put right, or is not playing. */
export function Banner({ room, watching, onSeats }: BannerProps) {
  const send = useAsk();
  const waiting = room.table?.view.waiting ?? [];
  /** Whoever can put it right, or whose seat it is about, sees it however far they have scrolled. */
  const say = (words: string, offers?: ComponentChildren, pinned = true) => (
    <p class={`room-banner ${pinned ? "pinned" : ""}`}>
      <span role="status">{words}</span>
      {offers}
    </p>
  );
  const claim = (seat: number) => (
    <Offer label="Take it back" act={() => send("app.room.claim", { seat })} />
  );
  if (!waiting.length) return null;
  if (watching) return say(`Watching table ${room.code}`, null, false);

  const request = room.requests.find(({ yours }) => yours) ?? room.requests[0];
  if (request) {
    const seat = `${room.seats[request.seat]?.name}'s seat`;
    return request.yours && !room.manages
      ? say(
          `You have asked for ${seat}. Tell the host your number: ${request.pin}.`,
          <Offer label="Never mind" act={() => send("app.room.ask_for", { seat: null })} />,
        )
      : say(`Watcher ${request.pin} asks for ${seat}.`, <Settle room={room} request={request} />);
  }
  const own = room.seat === null ? undefined : room.seats[room.seat];
  if (own?.bot && room.seat !== null) return say("A bot is minding your seat.", claim(room.seat));
  const freed = room.seats.findIndex((seat) => seat.was_yours);
  if (!own && freed >= 0) return say(UNSEATED.replaced, claim(freed));
  const missed = room.seats.find(
    (seat, number) => waiting.includes(number) && seat !== own && seat.spare && !seat.bot,
  );
  if (missed && room.manages)
    return say(absence(room, missed), <Offer label="Seats" act={onSeats} />);
  if (own) return null;
  const why = room.unseated ? `${UNSEATED[room.unseated]} ` : "";
  const label = room.unseated ? "Get a seat" : "Were you playing?";
  const offer = <Offer label={label} act={onSeats} />;
  return say(`${why}You are watching table ${room.code}.`, offer, Boolean(room.unseated));
}
