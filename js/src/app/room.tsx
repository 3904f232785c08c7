import "./room.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameCalled } from "../games";
import { Dialog } from "../kit/dialog";
import { ask, useAsk, useModel, useTrait } from "../kit/kernel";
import { listed } from "../kit/play";
import type { Sitting } from "../kit/types";
import { TurnAlerts, useTurnAlert } from "./alerts";
import { Banner } from "./banner";
import { DeadEnd } from "./bar";
import { Lobby } from "./lobby";
import { go, goInstead, useTitle } from "./route";
import { Offer, Seats, Whereabouts } from "./seats";
import { useSite } from "./site";
import type { RoomView } from "./types";

interface RoomProps {
  door: string;
  name: string;
  /** From a personal or one-time link, which brings a seat to this device. */
  ticket?: string;
  mended: number;
}

/** A stored table: its lobby until it starts, and then its game. */
export function Room({ door, name, ticket, mended }: RoomProps) {
  const { room, refusal } = useRoom(door, name, mended);
  const send = useAsk();
  const entered = room !== null;
  useEffect(() => {
    if (entered && ticket) send("room.redeem", { ticket }).then(() => goInstead(`table/${name}`));
  }, [entered, ticket, name, send]);
  useRematch(room, door);
  const ownPage = useSite().emblems_url !== null;
  useLayoutEffect(() => void (ownPage && scrollTo(0, 0)), [room?.started]);

  if (refusal || room?.gone) {
    return <DeadEnd title="Cannot open this game">{refusal ?? room?.trouble}</DeadEnd>;
  }
  if (!room) return <p class="app-sheet app-dead-end faded">Setting out the table…</p>;
  const watching = door === "screen";
  return (
    <>
      {room.trouble && (
        <p class="app-trouble" role="alert">
          {room.trouble}
        </p>
      )}
      {room.started ? <Game room={room} door={door} /> : <Lobby room={room} watching={watching} />}
    </>
  );
}

function useRoom(door: string, name: string, mended: number) {
  const model = useModel();
  const [key] = useState(() => Math.random().toString(36).slice(2));
  const [refusal, setRefusal] = useState<string | null>(null);
  const shown = useTrait<RoomView | null>("room");
  const room = shown?.key === key ? shown : null;

  // Again after a break in the line, if that lost the request.
  useEffect(() => {
    if (room) return;
    setRefusal(null);
    ask(model, "app.enter", { door, name, key }).catch((error: Error) => setRefusal(error.message));
  }, [model, door, name, key, mended]);
  useEffect(() => () => void ask(model, "app.leave", { key }).catch(() => {}), [model, key]);
  return { room, refusal: room ? null : refusal };
}

/** Everyone who is there when a rematch is called goes along to it. */
function useRematch(room: RoomView | null, door: string) {
  const before = useRef(room?.rematch);
  useEffect(() => {
    if (before.current === null && room?.rematch) go(`${door}/${room.rematch}`);
    before.current = room?.rematch;
  }, [room?.rematch, door]);
}

function Game({ room, door }: { room: RoomView; door: string }) {
  const send = useAsk();
  const [shown, setShown] = useState<"seats" | "alerts" | null>(null);
  const watching = door === "screen";
  // Whoever has just been let in wants to see the table.
  useEffect(() => setShown(null), [room.seat]);
  const Table = gameCalled(room.game)?.Table;
  if (!Table) return <DeadEnd title="No such game">{room.game} is not installed.</DeadEnd>;
  const hosted = room.code !== null;
  const home = (
    <a class="button" href="#/">
      Home
    </a>
  );
  const again = room.rematch ? (
    <a class="button primary" href={`#/${door}/${room.rematch}`}>
      Go to the rematch
    </a>
  ) : hosted ? (
    room.is_host && (
      <button type="button" class="button primary" onClick={() => send("room.rematch")}>
        Rematch
      </button>
    )
  ) : (
    <a class="button primary" href={`#/play/${room.game}`}>
      New game
    </a>
  );
  return (
    <main>
      <TurnSignals code={room.code} />
      <Table
        service="table"
        fullPage
        banner={
          hosted && <Banner room={room} watching={watching} onSeats={() => setShown("seats")} />
        }
        seatNote={hosted ? (seat) => <Whereabouts room={room} number={seat} /> : undefined}
        menu={
          <>
            {hosted && <Offer label="Seats and sharing" act={() => setShown("seats")} />}
            {room.seat !== null && <Offer label="Turn alerts" act={() => setShown("alerts")} />}
            {home}
          </>
        }
        afterGame={
          <>
            {again}
            {home}
          </>
        }
      />
      {shown === "alerts" && <TurnAlerts onClose={() => setShown(null)} />}
      {shown === "seats" && (
        <Dialog title="Seats and sharing" onClose={() => setShown(null)}>
          <Seats room={room} watching={watching} />
        </Dialog>
      )}
    </main>
  );
}

/** Says whose turn it is to someone who is looking at another tab. */
function TurnSignals({ code }: { code: string | null }) {
  const sitting = useTrait<Sitting | null>("table");
  const { waiting = [], players = [] } = sitting?.view ?? {};
  const yours = code !== null && waiting.some((seat) => sitting?.seats.includes(seat));
  const names = listed(waiting.map((seat) => players[seat] ?? ""));
  useTitle(yours ? "● Your turn" : names ? `${names} to play` : "Game over");
  useTurnAlert(yours, code ?? "");
  return null;
}
