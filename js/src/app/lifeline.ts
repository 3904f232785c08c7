// Notices when the kernel stops answering, says why, and gets the page going again.

import type { AnyModel } from "@anywidget/types";
import { useEffect, useState } from "preact/hooks";
import { useModel } from "../kit/kernel";
import { repeatRequests } from "../kit/requests";
import { formOf } from "./site";

export type Trouble = "unreachable" | "reconnecting" | "reloading";

/** Voila's connection. It is no part of anywidget's interface, so it may be missing. */
interface Kernel {
  id: string;
  connectionStatus: string;
  serverSettings: { baseUrl: string };
  connectionStatusChanged: Record<"connect" | "disconnect", (listener: () => void) => void>;
  reconnect(): Promise<void>;
}

const TICK_MS = 500;
const BEAT_MS = 2000;
const SILENCE_MS = 3500;
const PROBE_MS = 2000;
const RECONNECT_MS = 4000;
const RELOAD_MS = 20_000;

/** What is wrong with the line, if anything, and how many times it has been mended. */
export function useLifeline(ownPage: boolean): { trouble: Trouble | null; mended: number } {
  const model = useModel();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [mended, setMended] = useState(0);
  useEffect(
    () => watch(model, ownPage, setTrouble, () => setMended((count) => count + 1)),
    [model, ownPage],
  );
  return { trouble, mended };
}

function watch(
  model: AnyModel,
  ownPage: boolean,
  report: (trouble: Trouble | null) => void,
  onMended: () => void,
) {
  const kernel = ownPage ? (model.widget_manager as { kernel?: Kernel }).kernel : undefined;
  const url = (path: string) => `${kernel?.serverSettings.baseUrl}${path}/${kernel?.id}`;
  let [heard, beaten, reconnected, reloaded] = [performance.now(), 0, -Infinity, -Infinity];
  let [probing, missedSome] = [false, false];
  let reloads = 0;

  function hear() {
    heard = performance.now();
    report(null);
    if (!missedSome) return;
    missedSome = false;
    repeatRequests();
    onMended();
  }

  // The connection can drop and mend itself between two ticks, so polling would miss it.
  function dropped() {
    missedSome = true;
  }

  function beat() {
    beaten = performance.now();
    model.send({ id: "beat", name: "app.beat", args: {} });
  }

  async function probe(kernel: Kernel) {
    const began = performance.now();
    const { status, silence } = await statusOf(url("api/kernels"));
    if (heard > began) return;
    if (status === 404 || status === 403) {
      reloaded = performance.now();
      reloads += 1;
      report("reloading");
      location.reload();
    } else if (status !== 200) {
      report("unreachable");
    } else if (kernel.connectionStatus !== "connected" || silence * 1000 > SILENCE_MS) {
      report("reconnecting");
      if (performance.now() - reconnected < RECONNECT_MS) return;
      reconnected = performance.now();
      kernel.reconnect().then(beat, () => {});
    } // Otherwise the server hears us, and the kernel is only busy.
  }

  function tick() {
    const now = performance.now();
    const connected = !kernel || kernel.connectionStatus === "connected";
    if (connected && now - beaten >= BEAT_MS) beat();
    // Trying again cancels the reload under way, so a slow server gets longer each time.
    const leaving = now - reloaded < RELOAD_MS * reloads;
    if (!kernel || probing || leaving || (connected && now - heard < SILENCE_MS)) return;
    probing = true;
    probe(kernel).finally(() => {
      probing = false;
    });
  }

  // Voila says goodbye on "beforeunload", which phones do not send.
  function goodbye() {
    if (kernel) navigator.sendBeacon(url("voila/api/shutdown"), formOf());
  }

  model.on("msg:custom", hear);
  kernel?.connectionStatusChanged.connect(dropped);
  addEventListener("pagehide", goodbye);
  const stopTicking = everyTick(tick);
  return () => {
    stopTicking();
    model.off("msg:custom", hear);
    kernel?.connectionStatusChanged.disconnect(dropped);
    removeEventListener("pagehide", goodbye);
  };
}

async function statusOf(url: string): Promise<{ status: number; silence: number }> {
  try {
    // Through the cache, it would queue behind any request for this URL that a cut left hanging.
    const reply = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
    return { status: reply.status, silence: reply.ok ? (await reply.json()).silence : 0 };
  } catch {
    return { status: 0, silence: 0 };
  }
}

/** A hidden tab's own timers slow to one a minute, and its player would seem to have left. */
function everyTick(tick: () => void) {
  const source = new Blob([`setInterval(() => postMessage(0), ${TICK_MS})`], {
    type: "text/javascript",
  });
  const worker = new Worker(URL.createObjectURL(source));
  worker.onmessage = tick;
  return () => worker.terminate();
}
