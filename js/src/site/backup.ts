// One file that holds everything this browser keeps: the games, and each entry of its storage.

import * as v from "valibot";
import { ENVELOPE, everyTab } from "../kit/storage";
import { type Games, type GameWrite, StoredGame } from "./games-db";

const FORMAT = "lore-widgets site backup";
const VERSION = 1;
/** Whoever has the visitor's secret could take this browser's seats at a hosted table. */
const PRIVATE = "lore-widgets.visitor";

export type Backup = v.InferOutput<typeof Backup>;
const Backup = v.object({ games: v.array(StoredGame), storage: v.record(v.string(), v.string()) });
const Header = v.object({ format: v.literal(FORMAT), version: v.number() });

const isOurs = (key: string) => key.startsWith("lore-widgets") && !key.startsWith(PRIVATE);

export async function backUp(games: Games): Promise<string> {
  const entries = everyTab
    .keys("")
    .filter(isOurs)
    .map((key) => [key, everyTab.text(key)]);
  const storage = Object.fromEntries(entries.filter(([, text]) => text !== null));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: await games.read(null),
    storage,
  });
}

/** Throws an error that says what is wrong with the file. */
export function readBackup(text: string): Backup {
  const file = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!text.includes(FORMAT)) throw new Error("This file is not a backup of this site.");
  if (v.is(Header, file.output) && file.output.version > VERSION) {
    throw new Error("This backup is from a newer Lore Widgets. Update the site to open it.");
  }
  if (!v.is(Backup, file.output)) throw new Error("This backup is damaged or cut short.");
  return file.output;
}

/** What has been deleted, such as a play, is as if it had never been there. */
const isNothing = (text: string | null) => text === null || text === ENVELOPE.encode(null);

/** The backup's entries, but for those that would only wipe out what this browser has. */
const entriesOf = ({ storage }: Backup) =>
  Object.entries(storage).filter(
    ([key, text]) => isOurs(key) && !(isNothing(text) && everyTab.text(key) !== null),
  );

/** The keys under which this browser now holds something else. */
export const clashesOf = (backup: Backup) =>
  entriesOf(backup)
    .filter(([key, text]) => !isNothing(everyTab.text(key)) && everyTab.text(key) !== text)
    .map(([key]) => key);

const Progress = v.pipe(v.string(), v.parseJson(), v.object({ moves: v.number() }));
/** Not its version, which an undo raises too. */
const movesOf = ({ record }: StoredGame) =>
  v.parse(v.fallback(Progress, { moves: 0 }), record).moves;

/** The backup's games that this browser lacks, and those that it has played less far. */
export async function gamesAhead(games: Games, backup: Backup) {
  const here = new Map((await games.read(null)).map((game) => [game.id, game]));
  const changes = backup.games.flatMap((game): GameWrite[] => {
    const own = here.get(game.id);
    const ahead = !own || movesOf(game) > movesOf(own);
    return ahead ? [{ id: game.id, after: own?.version ?? null, game }] : [];
  });
  return {
    missing: changes.filter(({ after }) => after === null),
    further: changes.filter(({ after }) => after !== null),
  };
}

/** Makes the changes to the games, and restores all the backup's storage but the keys kept. */
export async function restore(
  games: Games,
  changes: GameWrite[],
  backup: Backup,
  keeping: string[],
) {
  if ((await games.write(changes)) !== "done") {
    throw new Error(
      "The games could not be stored. Close any other tab, free some space, and try again.",
    );
  }
  const entries = entriesOf(backup).filter(([key]) => !keeping.includes(key));
  for (const [key, text] of entries) everyTab.replace(key, text);
  if (!entries.every(([key]) => everyTab.isSaved(key))) {
    throw new Error(
      "The games are restored, but not all the cards, scores and progress could be stored. " +
        "Keep the file, free some space, and try again.",
    );
  }
}
