// The worker that runs a student's bot. Only ending it can stop a loop.

import type { Requests } from "../generated/services";
import { startWorker } from "./model";

type Name = Extract<keyof Requests, `bot_editor.${string}`>;

export class Stopped extends Error {}

/** It answers one request at a time, and starts again at the next one after it is stopped. */
export class BotWorker {
  #worker?: Worker;
  #waiting?: { resolve(result: never): void; reject(why: Error): void };

  ask<N extends Name>(name: N, args: Requests[N][0]): Promise<Requests[N][1]> {
    this.interrupt();
    this.#worker ??= startWorker("botEditor", (message) => {
      if ("broken" in message) this.stop(new Error(`Python has stopped: ${message.broken}`));
      if (!("reply" in message)) return;
      const { result, error } = JSON.parse(message.reply);
      if (error) this.#waiting?.reject(new Error(error));
      else this.#waiting?.resolve(result as never);
      this.#waiting = undefined;
    });
    this.#worker.postMessage({ request: JSON.stringify({ id: name, name, args }) });
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /** Stops it only if it is busy. */
  interrupt() {
    if (this.#waiting) this.stop();
  }

  stop(why: Error = new Stopped()) {
    this.#worker?.terminate();
    this.#waiting?.reject(why);
    this.#worker = this.#waiting = undefined;
  }
}
