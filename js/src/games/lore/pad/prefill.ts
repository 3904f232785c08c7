// Starting a sheet for a game whose players are already known.

import type { Confirmation } from "../../../kit/confirm";
import { type Draft, draftOf } from "./draft";
import { findPlay, isUnkept, type Sheets, settings } from "./memory";
import { packRewards } from "./page";
import { namesOf, type Player } from "./play";
import { dropCorrection } from "./questions";

const replaceSheet = ({ play }: Draft): Confirmation => ({
  title: "Replace the sheet on the score pad?",
  text: `The pad has an unfinished sheet for ${namesOf(play.players).join(", ")}, which will be lost.`,
  yes: "Replace it",
  no: "Keep it",
});

/**
 * Puts the play with this id on the pad, and gives whether it is now there. Whatever has been
 * entered for that play stays, and any other unfinished sheet is dropped only after asking.
 */
export async function prefill(
  sheets: Sheets,
  id: string,
  players: Player[],
  confirm: (question: Confirmation) => Promise<boolean>,
): Promise<boolean> {
  const [sheet, correction] = [sheets.own.get(), sheets.correction.get()];
  if (correction?.play.id === id) return true;
  if (correction && isUnkept(correction) && !(await confirm(dropCorrection(correction.play)))) {
    return false;
  }
  if (sheet && sheet.play.id !== id && isUnkept(sheet) && !(await confirm(replaceSheet(sheet)))) {
    return false;
  }
  sheets.correction.set(null);
  const [now, finished] = [sheets.own.get(), findPlay(id)];
  if (now?.play.id === id) {
    if (!finished && !now.past.length && !now.typed) sheets.own.set(withRenown(now, players));
  } else if (finished) sheets.own.set({ ...draftOf(finished), step: "result" });
  else {
    const { rewards, options } = settings.get();
    const usual = rewards ?? packRewards()?.rewards ?? [];
    sheets.own.set(
      draftOf({ id, date: new Date().toISOString(), players, rewards: usual, options }),
    );
  }
  return true;
}

function withRenown(draft: Draft, known: Player[]): Draft {
  const players = draft.play.players.map((player) => {
    const { renown } = (known.find(({ tally }) => tally.name === player.tally.name) ?? player)
      .tally;
    return { ...player, tally: { ...player.tally, renown } };
  });
  return { ...draft, play: { ...draft.play, players } };
}
