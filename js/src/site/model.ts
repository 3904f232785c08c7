// Stands in for a widget's model: its state and its replies come from Python in a worker.

import type { AppSnapshot } from "../generated/shared";
import { beside, fetchAgain } from "./files";
import type { FromHost, FromWorker, Role, ToWorker } from "./messages";

declare global {
  interface Window {
    /** On a repeat visit, index.html starts one before this script is read. */
    earlyWorker?: Worker;
  }
}

type Listener = (value?: unknown) => void;

export interface Status {
  /** From 0 to 1, at which Python is ready. */
  progress: number;
  /** Why Python could not start. */
  broken?: string;
  /** Whether the browser refuses to store games at all. */
  blocked?: boolean;
  /** Why the last change was not stored. */
  trouble?: string | null;
}

const WORKER = "site-worker.js";

export function startWorker(role: Role, hear: (message: FromWorker) => void) {
  const worker = window.earlyWorker ?? new Worker(beside(WORKER), { type: "module" });
  delete window.earlyWorker;
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => {
    fetchAgain(WORKER);
    hear({ broken: message ?? "a file could not be fetched" });
  };
  worker.postMessage({ role });
  return worker;
}

export class WorkerModel {
  readonly widget_manager = {};
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #lanes = new Map<string, { worker: Worker; jobs: Set<number> }>();
  readonly #services = startWorker("services", (message) => this.#hear(message));
  readonly #state: Record<string, unknown> = {
    /** Enough to draw the pages that need no Python while it loads. */
    app: {
      site: { shared: false, public_url: null, lan_url: null, emblems_url: beside("emblems.json") },
      room: null,
    } satisfies AppSnapshot,
    _status: { progress: 0 } satisfies Status,
    _emblems: {},
    /** A slow first download is no sign that Python has died. */
    _patient: true,
  };

  get(name: string) {
    return this.#state[name];
  }

  on(event: string, listener: Listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  off(event: string, listener: Listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  send(request: unknown) {
    this.#tell({ request: JSON.stringify(request) });
  }

  #tell(message: ToWorker) {
    this.#services.postMessage(message);
  }

  #emit(event: string, value?: unknown) {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(value);
  }

  #update(state: Record<string, unknown>) {
    Object.assign(this.#state, state);
    for (const name in state) for (const event of [`change:${name}`, "change"]) this.#emit(event);
  }

  #report(news: Partial<Status>) {
    this.#update({ _status: { ...(this.#state._status as Status), ...news } });
  }

  #hear(message: FromWorker) {
    if ("lane" in message) this.#think(message);
    else if ("messages" in message) {
      for (const each of JSON.parse(message.messages) as FromHost[]) {
        if ("state" in each) this.#update(each.state);
        else if ("reply" in each) this.#emit("msg:custom", each.reply);
        else this.#report(each);
      }
    } else if (!("job" in message || "reply" in message)) this.#report(message);
  }

  /** A lane's worker starts at its first job. One that cannot is tried again at the next. */
  #think({ job, lane: name, work }: { job: number; lane: string; work: Uint8Array }) {
    const hear = (message: FromWorker) => {
      if ("answer" in message && lane.jobs.delete(message.job)) this.#tell(message);
      if (!("broken" in message)) return;
      for (const job of lane.jobs) this.#tell({ job, failure: message.broken });
      lane.worker.terminate();
      this.#lanes.delete(name);
    };
    const lane = this.#lanes.get(name) ?? {
      worker: startWorker("thinker", hear),
      jobs: new Set<number>(),
    };
    this.#lanes.set(name, lane);
    lane.jobs.add(job);
    lane.worker.postMessage({ job, work });
  }
}
