// Inside a worker: starting Python, and giving it what serverless/browser.py asks for.

import { type FileSystem, FOLDER, unpack } from "./archive";
import { beside } from "./files";
import { Games, type GameWrite } from "./games-db";
import type { FromWorker, ToWorker } from "./messages";

/** Python's `bytes`, which must be copied out before it is let go. */
interface Bytes {
  toJs(): Uint8Array;
  destroy(): void;
}

interface Host {
  receive(message: string): void;
  hear_of(ids: string): void;
}

interface Modules {
  "lore_widgets.serverless.host": { start(browser: object, emblems: string): Promise<Host> };
  "lore_widgets.serverless.bot_worker": {
    start(post: (reply: string) => void): (request: string) => void;
  };
  "lore_widgets.serverless.thinking": { think(work: Uint8Array): Bytes };
}

interface Pyodide {
  pyimport<Name extends keyof Modules>(name: Name): Modules[Name];
}

export type Listener = (message: ToWorker) => void;

export const PYTHON_FILES = ["python.data", "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];

export const say = (message: FromWorker) => postMessage(message);

async function download(name: string) {
  const reply = await fetch(beside(name));
  if (!reply.ok) throw new Error(`${name} is missing`);
  return reply;
}

const gunzip = ({ body }: Response) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** Rejects if Pyodide's WebAssembly cannot be had. It would only log that, and wait for ever. */
const wasmFailure = () =>
  new Promise<never>((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiate(...given);
      made.catch(reject);
      return made;
    };
  });

export async function loadPython(): Promise<Pyodide> {
  let done = 0;
  const step = <T>(share: number, work: Promise<T>) =>
    work.then((result) => {
      done += share;
      say({ progress: done });
      return result;
    });
  const [archive, { loadPyodide }] = await Promise.all([
    download("python.data"),
    step(0.1, import(beside("pyodide.mjs"))),
  ]);
  // Pyodide is compiled on other threads while this one reads the archive.
  const files = step(0.3, gunzip(archive));
  const starting = loadPyodide({
    stdLibURL: "data:,", // The archive has the standard library too.
    env: { PYTHONPATH: FOLDER },
    fsInit: async (disk: FileSystem) => unpack(await files, disk),
  });
  const started = Promise.race([step<Pyodide>(0.4, starting), wasmFailure()]);
  const [python] = await Promise.all([started, files]);
  return python;
}

export async function startThinker(python: Pyodide): Promise<Listener> {
  const { think } = python.pyimport("lore_widgets.serverless.thinking");
  return (message) => {
    if (!("work" in message)) return;
    const answer = think(message.work);
    say({ job: message.job, answer: answer.toJs() });
    answer.destroy();
  };
}

export async function startBotEditor(python: Pyodide): Promise<Listener> {
  const { start } = python.pyimport("lore_widgets.serverless.bot_worker");
  const receive = start((reply) => say({ reply }));
  return (message) => "request" in message && receive(message.request);
}

export async function startServices(python: Pyodide): Promise<Listener> {
  // Without storage the games are still played, in Python's memory, and the page says so.
  const games = await Games.open().catch(() => say({ blocked: true }));
  const jobs = new Map<number, { resolve(answer: Uint8Array): void; reject(why: Error): void }>();
  let lastJob = 0;
  const browser = {
    post: (messages: string) => say({ messages }),
    read: async (ids: string) => JSON.stringify(games ? await games.read(JSON.parse(ids)) : []),
    write: async (changes: string) =>
      games ? games.write(JSON.parse(changes) as GameWrite[]) : "done",
    think: (lane: string, work: Bytes) =>
      new Promise((resolve, reject) => {
        jobs.set(++lastJob, { resolve, reject });
        say({ job: lastJob, lane, work: work.toJs() });
      }),
  };
  const missed: string[] = [];
  if (games) games.news.onmessage = ({ data }) => missed.push(...data);
  const host = await python
    .pyimport("lore_widgets.serverless.host")
    .start(browser, beside("emblems.json"));
  if (games) games.news.onmessage = ({ data }) => host.hear_of(JSON.stringify(data));
  host.hear_of(JSON.stringify(missed));
  say({ progress: 1 });
  return (message) => {
    if ("request" in message) host.receive(message.request);
    if ("answer" in message) jobs.get(message.job)?.resolve(message.answer);
    if ("failure" in message) jobs.get(message.job)?.reject(new Error(message.failure));
    if ("job" in message) jobs.delete(message.job);
  };
}
