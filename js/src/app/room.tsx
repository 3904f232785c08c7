import "./room.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameCalled } from "../games";
import type { Door, RoomSnapshot } from "../generated/shared";
import { Dialog } from "../kit/dialog";
import { useAsk, useModel, useSnapshot } from "../kit/kernel";
import { Opening } from "../kit/opening";
import { ask } from "../kit/requests";
import { go, goInstead, notePlace, useTitle } from "../kit/route";
import { listed } from "../kit/words";
import { TurnAlerts, useTurnAlert } from "./alerts";
import { Banner } from "./banner";
import { Lobby } from "./lobby";
import { DeadEnd } from "./page";
import { Offer, PresenceLabel, Seats, whoCan } from "./seats";
import { useOwnPage } from "./site";

interface RoomProps {
  door: Door;
  name: string;
  /** From a personal or one-time link, which brings a seat to this device. */
  ticket?: string;
}

/** A stored table: its lobby until it starts, and then its game. */
export function Room({ door, name, ticket }: RoomProps) {
  const { room, refusal, enter } = useRoom(door, name);
  const send = useAsk();
  const entered = room !== null;
  useEffect(() => {
    if (!entered || !ticket) return;
    const stillHere = notePlace();
    send("app.room.redeem", { ticket }).then(() => stillHere() && goInstead(`table/${name}`));
  }, [entered, ticket, name, send]);
  const ownPage = useOwnPage();
  useLayoutEffect(() => void (ownPage && scrollTo(0, 0)), [room?.started, room?.unseated]);

  if (refusal || room?.gone) {
    return (
      <DeadEnd title="Cannot open this game" onRetry={enter}>
        {refusal ?? room?.trouble}
      </DeadEnd>
    );
  }
  if (!room) return <Opening what="the game" />;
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

function useRoom(door: Door, name: string) {
  const model = useModel();
  const [key] = useState(() => Math.random().toString(36).slice(2));
  const [refusal, setRefusal] = useState<string | null>(null);
  const shown = useSnapshot("app.room");
  const room = shown?.key === key ? shown : null;

  function enter() {
    setRefusal(null);
    ask(model, "app.enter", { door, name, key }).catch((error: Error) => setRefusal(error.message));
  }
  useEffect(enter, [model, door, name, key]);
  useEffect(() => () => void ask(model, "app.leave", { key }).catch(() => {}), [model, key]);
  return { room, refusal: room ? null : refusal, enter };
}

/** Everyone at the table goes along when a rematch is called. Someone in the review is only told. */
function FollowRematch({ code, door }: { code: string | null; door: Door }) {
  const before = useRef(code);
  useEffect(() => {
    if (before.current === null && code) go(`${door}/${code}`);
    before.current = code;
  }, [code, door]);
  return null;
}

function Game({ room, door }: { room: RoomSnapshot; door: Door }) {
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
    <>
      {!room.is_owner && (
        <p class="room-rematch" role="status">
          {whoCan(room, "call a rematch")}
        </p>
      )}
      {room.is_host && (
        <button type="button" class="button primary" onClick={() => send("app.room.rematch")}>
          Rematch
        </button>
      )}
    </>
  ) : (
    <a class="button primary" href={`#/play/${room.game}`}>
      New game
    </a>
  );
  return (
    <main>
      <h1 class="unseen">{room.title}</h1>
      <TurnSignals {...room} />
      <Table
        service="app.room.table"
        fullPage
        banner={
          hosted && (
            <>
              <Banner room={room} watching={watching} onSeats={() => setShown("seats")} />
              <FollowRematch code={room.rematch} door={door} />
            </>
          )
        }
        reviewBanner={
          room.rematch && (
            <p class="room-banner pinned low">
              <span role="status">A rematch has been called.</span>
              {again}
            </p>
          )
        }
        seatNote={hosted ? (seat) => <PresenceLabel room={room} number={seat} /> : undefined}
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
function TurnSignals({ code, table: session }: RoomSnapshot) {
  const { waiting = [], players = [] } = session?.view ?? {};
  const yours = code !== null && waiting.some((seat) => session?.seats.includes(seat));
  const names = listed(waiting.map((seat) => players[seat] ?? ""));
  useTitle(yours ? "● Your turn" : names ? `${names} to play` : "Game over");
  useTurnAlert(yours, code ?? "");
  return null;
}
