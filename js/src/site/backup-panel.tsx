import { useConfirm } from "../kit/confirm";
import { FileButton } from "../kit/file-button";
import { download } from "../kit/files";
import { useNotify } from "../kit/notices";
import { counted, localDay } from "../kit/words";
import { backUp, clashesOf, gamesAhead, readBackup, restore } from "./backup";
import { Games } from "./games-db";

const LARGEST_MB = 100;
/** For Python, in its worker, to read the games that were restored. */
const CATCH_UP_MS = 500;
const REPLACE_THE_REST = {
  title: "Replace cards and progress with the backup's?",
  text: "This browser has other cards, decks, lesson progress, bot code, score sheets or tracker scores. Wherever the two differ, this browser's will be lost.",
  yes: "Use the backup's",
  no: "Keep this browser's",
};

const replacingGames = (count: number) => ({
  title: `Replace ${counted(count, "game")} with the backup's?`,
  text: "The backup has more moves. Any move that was made only in this browser will be lost.",
  yes: "Replace",
  no: "Keep my games",
});

const openGames = () =>
  Games.open().catch(() => {
    throw new Error("This browser lets the site store nothing. To keep a game, download its save.");
  });

export function BackupPanel({ onRestored }: { onRestored(): void }) {
  const [notify, confirm] = [useNotify(), useConfirm()];
  const complain = (error: Error) => notify(error.message, "error");

  async function save() {
    const name = `lore-backup-${localDay()}.json`;
    download(name, await backUp(await openGames()), "application/json");
  }
  async function open(file: File) {
    if (file.size > LARGEST_MB * 2 ** 20)
      throw new Error(`This file is too large to be a backup: over ${LARGEST_MB} MB.`);
    const backup = readBackup(await file.text());
    const games = await openGames();
    const { missing, further } = await gamesAhead(games, backup);
    const replacing = further.length && (await confirm(replacingGames(further.length)));
    const changes = replacing ? [...missing, ...further] : missing;
    const clashes = clashesOf(backup);
    const keeping = clashes.length && !(await confirm(REPLACE_THE_REST)) ? clashes : [];
    await restore(games, changes, backup, keeping).finally(() =>
      setTimeout(onRestored, CATCH_UP_MS),
    );
    const whole = !keeping.length && changes.length === missing.length + further.length;
    const part = whole ? "The backup" : "The rest of the backup";
    notify(`${part} is restored. It brought back ${counted(changes.length, "game")}.`);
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
      <FileButton onFiles={(file) => open(file).catch(complain)}>Restore a backup…</FileButton>
    </section>
  );
}
