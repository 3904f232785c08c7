// A worker of the static site. Its first message gives its role, and the rest wait for Python.

import type { ToWorker } from "../site/messages";
import { type Listener, say, startBotEditor, startServices, startThinker } from "../site/python";

const START = { services: startServices, thinker: startThinker, botEditor: startBotEditor };

let started: Promise<Listener> | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("role" in data) {
    started = START[data.role]();
    started.catch((error) => say({ broken: String(error) }));
  } else {
    started?.then(
      (listen) => listen(data),
      () => {},
    );
  }
});
