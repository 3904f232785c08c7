// Safari erases a site's storage after a week without a visit, unless it is on the home screen.

import { download } from "../../../kit/files";
import { toJson } from "./archive";
import { Button, Tool } from "./look";
import { allPlays, playsAtLastReminder, settings } from "./memory";

const PLAYS_BETWEEN_REMINDERS = 5;

export function downloadBackup() {
  const [plays, { rewards, options }] = [allPlays(), settings.get()];
  download("lore-history.json", toJson({ plays, rewards, options }), "application/json");
  playsAtLastReminder.set(plays.length);
}

/** Shown after the first play, and then every few, until the pad is installed. */
export function BackupReminder() {
  const [plays, reminded] = [allPlays().length, playsAtLastReminder.get()];
  const due = reminded === null ? 1 : reminded + PLAYS_BETWEEN_REMINDERS;
  if (plays < due || matchMedia("(display-mode: standalone)").matches) return null;
  return (
    <aside class="banner" aria-label="Backup">
      <p>Browsers can erase this history. Back it up, or add the pad to your home screen.</p>
      <Button onClick={downloadBackup}>Back up</Button>
      <Tool glyph="remove" label="Not now" onClick={() => playsAtLastReminder.set(plays)} />
    </aside>
  );
}
