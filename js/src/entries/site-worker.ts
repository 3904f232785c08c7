// A worker of the static site. Its first message gives its role, and the rest wait for Python.

import { fetchAgain } from "../site/files";
import type { ToWorker } from "../site/messages";
import {
  type Listener,
  loadPython,
  PYTHON_FILES,
  say,
  startBotEditor,
  startServices,
  startThinker,
} from "../site/python";

const START = { services: startServices, thinker: startThinker, botEditor: startBotEditor };

const reportBroken = (error: Error) => say({ broken: error.message ?? String(error) });

const python = loadPython();
// The page is told later, once it has given a role and listens.
python.catch(() => fetchAgain(...PYTHON_FILES));
let started: Promise<Listener> | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("role" in data) {
    started = python.then(START[data.role]);
    started.catch(reportBroken);
  } else {
    // Python catches its own errors, so one that gets here has killed it, as a stack overflow can.
    started?.then((listen) => listen(data)).catch(reportBroken);
  }
});
