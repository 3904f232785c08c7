import { useRef } from "preact/hooks";
import { useConfirm } from "../kit/confirm";
import { download } from "../kit/files";
import { useNotify } from "../kit/notices";
import { backUp, clashesOf, readBackup, restore } from "./backup";
import { Games } from "./games-db";

const LARGEST_MB = 100;
/** For Python, in its worker, to read the games that were restored. */
const CATCH_UP_MS = 500;
const REPLACE = {
  title: "Use the backup's cards and progress too?",
  text: "This browser has other cards, decks, lesson progress or score sheets than the backup.",
  yes: "Use the backup's",
  no: "Keep this browser's",
};

async function withGames<T>(work: (games: Games) => Promise<T>): Promise<T> {
  const games = await Games.open().catch(() => {
    throw new Error("This browser lets the site store nothing.");
  });
  return work(games);
}

export function BackupPanel({ onRestored }: { onRestored(): void }) {
  const [notify, confirm] = [useNotify(), useConfirm()];
  const picker = useRef<HTMLInputElement>(null);
  const complain = (error: Error) => notify(error.message, "error");

  async function save() {
    const name = `lore-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, await withGames(backUp), "application/json");
  }
  async function open(file: File) {
    if (file.size > LARGEST_MB * 2 ** 20)
      throw new Error(`This file is too large to be a backup: over ${LARGEST_MB} MB.`);
    const backup = readBackup(await file.text());
    const clashes = clashesOf(backup);
    const keeping = clashes.length && !(await confirm(REPLACE)) ? clashes : [];
    const count = await withGames((games) => restore(games, backup, keeping));
    notify(`The backup is restored. It brought back ${count} ${count === 1 ? "game" : "games"}.`);
    setTimeout(onRestored, CATCH_UP_MS);
  }

  return (
    <section class="panel app-row" aria-label="Backup">
      <p>
        Everything is kept in this browser alone. One file backs up your games, cards, scores and
        progress.
      </p>
      <button type="button" class="button" onClick={() => save().catch(complain)}>
        Back up everything
      </button>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        Restore a backup…
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) open(file).catch(complain);
          input.value = "";
        }}
      />
    </section>
  );
}
