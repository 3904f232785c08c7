// What the pad asks before anything that was entered is lost.

import type { Confirmation } from "../../../kit/confirm";
import { listed } from "../../../kit/words";
import { dayOf } from "./look";
import type { Play } from "./play";

export const DISCARD_SHEET: Confirmation = {
  title: "Discard this sheet?",
  text: "Its entries are lost. The history stays as it is.",
  yes: "Discard it",
  no: "Keep it",
};

export const dropCorrection = ({ date }: Play): Confirmation => ({
  title: "Drop your correction?",
  text: `Your changes to the play of ${dayOf(date)} are not saved until its winner is revealed.`,
  yes: "Drop it",
  no: "Keep it",
});

export const dropColumns = (names: string[]): Confirmation => ({
  title: `Remove ${listed(names)}?`,
  text: "Their points on this sheet will be lost.",
  yes: "Remove",
  no: "Keep them",
});
