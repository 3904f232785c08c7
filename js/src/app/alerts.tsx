// Ways to hear that it is your turn while you are looking elsewhere. Each is off until chosen.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { Dialog } from "../kit/dialog";
import { useNotify } from "../kit/notices";
import { stored, useStorage } from "../kit/storage";
import { Switch } from "../table/switch";
import { useSite } from "./site";

const chosen = stored(
  "lore-widgets:alerts",
  v.object({ sound: v.boolean(), vibration: v.boolean(), notification: v.boolean() }),
  { sound: false, vibration: false, notification: false },
);

const CHIME_HZ = [660, 880];
const NOTE_SECONDS = 0.18;
const BUZZ_MS = [200, 100, 200];

let audio: AudioContext | undefined;

/** A page may make a sound only if it first did this in answer to a tap or a key. */
function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

function chime() {
  const context = wakeAudio();
  for (const [place, frequency] of CHIME_HZ.entries()) {
    const start = context.currentTime + place * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

/** Where the worker that shows notifications is served, if the app has a server of its own. */
function useWorkerUrl(): URL | null {
  const { emblems_url } = useSite();
  return emblems_url ? new URL("alerts-worker.js", new URL(emblems_url, location.href)) : null;
}

function whyNoNotification(worker: URL | null): string | undefined {
  if (!isSecureContext) return "Browsers allow it only over HTTPS, and this page is plain HTTP.";
  if (!(worker && "Notification" in window && "serviceWorker" in navigator)) {
    return "This browser does not offer it here.";
  }
  if (Notification.permission === "denied") return "This site's settings in the browser block it.";
}

async function dismiss(worker: URL, code: string) {
  const registered = await navigator.serviceWorker.getRegistration(worker);
  for (const each of (await registered?.getNotifications({ tag: code })) ?? []) each.close();
}

/** Alerts the player, in the ways that they chose, each time that `yours` becomes true. */
export function useTurnAlert(yours: boolean, code: string) {
  const worker = useWorkerUrl();
  useEffect(() => {
    const wake = () => chosen.get().sound && wakeAudio();
    addEventListener("click", wake, true);
    return () => removeEventListener("click", wake, true);
  }, []);

  // A layout effect, since the other kind waits for a frame, which a hidden tab never draws.
  useLayoutEffect(() => {
    const { sound, vibration, notification } = chosen.get();
    const notifies = notification && worker && !whyNoNotification(worker);
    if (!yours) {
      if (notifies) dismiss(worker, code); // It may be from before a reload, or from another tab.
      return;
    }
    if (vibration) navigator.vibrate?.(BUZZ_MS);
    if (!document.hidden) return;
    if (sound) chime();
    if (!notifies) return;
    const options = { body: `Table ${code} is waiting for you.`, tag: code, data: location.href };
    const shown = navigator.serviceWorker
      .register(worker)
      .then((registered) => registered.showNotification("Your turn", options))
      .catch(() => {}); // The permission has lapsed, and its switch shows that.
    return () => void shown.then(() => dismiss(worker, code));
  }, [yours]);
}

export function TurnAlerts({ onClose }: { onClose(): void }) {
  useStorage();
  const notify = useNotify();
  const worker = useWorkerUrl();
  const [, setPermission] = useState<NotificationPermission>();
  const { sound, vibration, notification } = chosen.get();
  const choose = (change: object) => chosen.set({ ...chosen.get(), ...change });
  const obstacle = whyNoNotification(worker);
  const vibrates = "vibrate" in navigator && navigator.maxTouchPoints > 0;

  async function allowNotification(url: URL) {
    const permission = await Notification.requestPermission();
    setPermission(permission);
    if (permission !== "granted") return;
    await navigator.serviceWorker.register(url);
    choose({ notification: true });
  }

  return (
    <Dialog title="Turn alerts" class="narrow-dialog" onClose={onClose}>
      <p>When your turn comes:</p>
      <Switch
        label="Play a sound"
        note="If this tab is hidden. After a reload, touch the page once to allow it."
        on={sound}
        onChange={(on) => {
          choose({ sound: on });
          if (on) chime();
        }}
      />
      <Switch
        label="Show a notification"
        note={obstacle ?? "If this tab is hidden."}
        disabled={obstacle !== undefined}
        on={notification && !obstacle && Notification.permission === "granted"}
        onChange={(on) => {
          if (!on || !worker) return choose({ notification: false });
          allowNotification(worker).catch(() => notify("The browser would not allow it.", "error"));
        }}
      />
      <Switch
        label="Vibrate"
        note={
          vibrates
            ? "If this tab is in view. Browsers do not let a hidden one vibrate."
            : "This browser or device cannot vibrate."
        }
        disabled={!vibrates}
        on={vibration && vibrates}
        onChange={(on) => {
          choose({ vibration: on });
          if (on) navigator.vibrate(BUZZ_MS);
        }}
      />
      <p class="faded">The tab must stay open, and a phone may put it to sleep.</p>
    </Dialog>
  );
}
