import "./library.css";
import save from "icon:save-arrow";
import bin from "icon:trash-can";
import { useContext, useEffect, useState } from "preact/hooks";
import type { ListedGame } from "../generated/shared";
import { useBusy } from "../kit/busy";
import { useConfirm } from "../kit/confirm";
import { FileButton } from "../kit/file-button";
import { downloadFile, toBase64 } from "../kit/files";
import { Icon } from "../kit/icon";
import { useAsk } from "../kit/kernel";
import { useNotify } from "../kit/notices";
import { go, notePlace } from "../kit/route";
import { Page } from "./page";
import { Serverless } from "./serverless";

const LARGEST_SAVE_MB = 8;
export const AT_A_TIME = 30;

const namesOf = (game: ListedGame) =>
  game.players.filter(Boolean).join(", ") || (game.damaged ? "Unknown players" : "An empty table");

/** The games that a visitor can go back to. */
export function Library() {
  const ask = useAsk();
  const [games, setGames] = useState<ListedGame[] | "refused">();
  const [most, setMost] = useState(AT_A_TIME);
  const serverless = useContext(Serverless);
  const list = () =>
    ask("library.games", { most: most + 1 }).then((listed) => setGames(listed ?? "refused"));
  useEffect(() => void list(), [most]);

  return (
    <Page title="Continue">
      <div class="app-sheet library">
        <header class="app-row">
          <h1>Your games</h1>
          <OpenSave />
        </header>
        {games?.length === 0 && (
          <p class="panel">
            No games yet. <a href="#/play">Start one</a>: every move is kept as you make it.
          </p>
        )}
        {games === "refused" ? (
          <p class="panel app-row">
            Your games could not be listed.
            <button type="button" class="button" onClick={list}>
              Try again
            </button>
          </p>
        ) : (
          <Games games={games ?? []} most={most} onMore={setMost} onDeleted={list} />
        )}
        {serverless && <serverless.BackupPanel onRestored={list} />}
      </div>
    </Page>
  );
}

interface GamesProps {
  games: ListedGame[];
  most: number;
  onMore: (most: number) => void;
  onDeleted: () => unknown;
}

export function Games({ games, most, onMore, onDeleted }: GamesProps) {
  const ask = useAsk();
  const confirm = useConfirm();

  async function remove(game: ListedGame) {
    const others = game.code ? ", and it ends for everyone at the table" : "";
    const text = `${namesOf(game)}. It cannot be brought back${others}.`;
    if (!(await confirm({ title: "Delete this game?", text, yes: "Delete it", no: "Keep it" })))
      return;
    await ask("library.delete", { table: game.id });
    await onDeleted();
  }

  return (
    <>
      <ul>
        {games.slice(0, most).map((game) => (
          <Entry key={game.id} game={game} onDelete={() => remove(game)} />
        ))}
      </ul>
      {games.length > most && (
        <button type="button" class="button" onClick={() => onMore(most + AT_A_TIME)}>
          Show older games
        </button>
      )}
    </>
  );
}

function Entry({ game, onDelete }: { game: ListedGame; onDelete: () => void }) {
  const ask = useAsk();

  async function fetchSave() {
    const file = await ask("library.download", { table: game.id });
    if (file) downloadFile(file, "application/json");
  }

  return (
    <li class="panel">
      {game.damaged ? (
        <div class="library-game">
          <Summary game={game} />
          <span class="library-damage">{game.status}</span>
        </div>
      ) : (
        <a class="library-game" href={game.code ? `#/table/${game.code}` : `#/game/${game.id}`}>
          <Summary game={game} />
        </a>
      )}
      {game.may_download && (
        <button type="button" class="button round" title="Download" onClick={fetchSave}>
          <Icon path={save} label={`Download the game of ${namesOf(game)}`} />
        </button>
      )}
      {game.may_delete && (
        <button type="button" class="button round" title="Delete" onClick={onDelete}>
          <Icon path={bin} label={`Delete the game of ${namesOf(game)}`} />
        </button>
      )}
    </li>
  );
}

/** Of a damaged game, any of this may be unknown. */
function Summary({ game }: { game: ListedGame }) {
  const touched = new Date(game.touched * 1000);
  const when = touched.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const details = [
    game.title,
    !game.damaged && game.status.replace(/\.$/, ""),
    game.touched && when,
    game.overdue && "Left so long that it will soon be deleted",
  ];
  return (
    <>
      <span class="library-players">
        {game.players.map(
          (name, seat) =>
            name && (
              <b key={name} data-seat={seat}>
                {name}
              </b>
            ),
        )}
        {game.code && <i>Table {game.code}</i>}
      </span>
      <span class="faded">{details.filter(Boolean).join(" · ")}</span>
    </>
  );
}

function OpenSave() {
  const ask = useAsk();
  const notify = useNotify();
  const [opening, whileOpening] = useBusy();

  async function upload(file: File) {
    // The kernel says the same, but a message far over the limit would never reach it.
    if (file.size > LARGEST_SAVE_MB * 2 ** 20) {
      throw new Error(`This file is too large to be a save: over ${LARGEST_SAVE_MB} MB.`);
    }
    const stillHere = notePlace();
    const data = await toBase64(file);
    const id = await whileOpening(ask("library.upload", { data }));
    if (id && stillHere()) go(`game/${id}`);
  }

  return (
    <FileButton
      disabled={opening}
      onFiles={(file) => upload(file).catch((error: Error) => notify(error.message, "error"))}
    >
      {opening ? "Opening…" : "Open a save…"}
    </FileButton>
  );
}
