// Lesson 8 with no notebook: an editor whose code runs in the student's own browser.

import "./bot-lesson.css";
import target from "icon:archery-target";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BotLesson, BotRun, BotStage } from "../generated/shared";
import { download } from "../kit/files";
import { Icon } from "../kit/icon";
import { Prose } from "../kit/prose";
import { useStorage } from "../kit/storage";
import { StorageBanner } from "../kit/storage-banner";
import { BOT_LESSON, storedBots } from "../learn/bot-lesson";
import { HOME } from "../learn/course";
import { GameFinder, StageLinks } from "../learn/lesson";
import { BotWorker, Stopped } from "./bot-worker";
import { CodeBox } from "./code-box";

type Outcome = Omit<BotRun, "status"> & { status: BotRun["status"] | "running" | "stopped" };

const HEADINGS: Record<Outcome["status"], string> = {
  running: "Running…",
  stopped: "Stopped.",
  solved: "✓ Right!",
  wrong: "✗ Not quite.",
  failed: "✗ Your bot could not play.",
  raced: "The race is over.",
};
const RIVALS = ["random", "heuristic"];

const bare = (status: Outcome["status"], text = "") => ({
  status,
  text,
  traceback: "",
  printed: "",
});
const linkTo = (place: number) => `${BOT_LESSON}/${place + 1}`;

export function BotLessonEditor({ stage: number }: { stage: number }) {
  const worker = useMemo(() => new BotWorker(), []);
  const [lesson, setLesson] = useState<BotLesson | Error>();
  useStorage();
  useEffect(() => {
    worker.ask("bot_editor.lesson", {}).then(setLesson, setLesson);
    return () => worker.stop();
  }, [worker]);

  if (!lesson) return <p class="learn-waiting faded">Starting Python for your bot…</p>;
  if (lesson instanceof Error)
    return (
      <p class="learn-waiting" role="alert">
        {lesson.message}
      </p>
    );
  const at = lesson.stages[number - 1] ? number - 1 : 0;
  const stage = lesson.stages[at] as BotStage;
  const { solved } = storedBots.get();
  const links = lesson.stages.map(({ title }, place) => ({
    title,
    href: linkTo(place),
    solved: solved.includes(title),
    exercise: true,
  }));
  const next = links[at + 1];
  return (
    <div class="lesson">
      <section class="lesson-text" aria-label="Lesson">
        <a href={HOME}>‹ {lesson.title}</a>
        <StageLinks links={links} at={at} />
        <h1>{stage.title}</h1>
        <Prose html={stage.html} />
        <Goal key={stage.title} stage={stage} />
      </section>
      <div class="lesson-table bot-bench">
        <StorageBanner />
        <Editor key={stage.title} stage={stage} worker={worker} next={next?.href} />
        <Position stage={stage} />
      </div>
    </div>
  );
}

function Goal({ stage }: { stage: BotStage }) {
  const [hinted, setHinted] = useState(false);
  return (
    <div class="goal">
      <Icon path={target} label="Goal" />
      <b>{stage.goal}</b>
      {!hinted && (
        <button type="button" class="button" onClick={() => setHinted(true)}>
          Hint
        </button>
      )}
      <div class="goal-help" aria-live="polite">
        {hinted && <p>Hint: {stage.hint}</p>}
      </div>
    </div>
  );
}

function Editor({ stage, worker, next }: { stage: BotStage; worker: BotWorker; next?: string }) {
  const [outcome, setOutcome] = useState<Outcome>();
  const { title } = stage;
  const latest = () => storedBots.get().code[title] ?? stage.starter;
  const running = outcome?.status === "running";
  useEffect(() => () => worker.interrupt(), [worker]);

  function keep(code: string) {
    const kept = storedBots.get();
    storedBots.set({ ...kept, code: { ...kept.code, [title]: code } });
  }

  async function run(asking: () => Promise<BotRun>) {
    if (running) return;
    setOutcome(bare("running", "If it never ends, look for a loop with no way out."));
    const ended = await asking().catch((why: Error) =>
      why instanceof Stopped ? bare("stopped") : bare("failed", why.message),
    );
    const kept = storedBots.get();
    if (ended.status === "solved" && !kept.solved.includes(title)) {
      storedBots.set({ ...kept, solved: [...kept.solved, title] });
    }
    setOutcome(ended);
  }

  const check = () => run(() => worker.ask("bot_editor.check", { stage: title, code: latest() }));
  const race = (rival: string) =>
    run(() => worker.ask("bot_editor.race", { code: latest(), rival }));
  return (
    <>
      <CodeBox label="Your bot" code={latest()} onChange={keep} onRun={check} />
      <div class="bot-buttons">
        <button type="button" class="button primary" aria-disabled={running} onClick={check}>
          Check
        </button>
        {RIVALS.map((rival) => (
          <button
            key={rival}
            type="button"
            class="button"
            aria-disabled={running}
            onClick={() => race(rival)}
          >
            Race {rival}
          </button>
        ))}
        <button type="button" class="button" disabled={!running} onClick={() => worker.stop()}>
          Stop
        </button>
        <button
          type="button"
          class="button"
          onClick={() => download("my_bot.py", latest(), "text/x-python")}
        >
          Download .py
        </button>
      </div>
      <div role="status">{outcome && <Result outcome={outcome} next={next} />}</div>
    </>
  );
}

function Result({ outcome, next }: { outcome: Outcome; next?: string }) {
  const { status, text, traceback, printed } = outcome;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), [outcome]);
  return (
    <div class="bot-result panel" data-status={status} ref={panel}>
      <p>
        <b>{HEADINGS[status]}</b> {text}
      </p>
      {status === "solved" && (
        <a class="button primary" href={next ?? HOME}>
          {next ? "Next" : "Back to the lessons"} ›
        </a>
      )}
      {traceback && <pre>{traceback}</pre>}
      {printed && (
        <figure>
          <figcaption>It printed:</figcaption>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <pre tabIndex={0}>{printed}</pre>
        </figure>
      )}
    </div>
  );
}

function Position({ stage: { view, boards, moves } }: { stage: BotStage }) {
  const game = useContext(GameFinder)(view.game);
  return (
    <section class="bot-position" aria-label="The position">
      <h2>
        In this position, <code>situation.moves</code> is
      </h2>
      <ol start={0}>
        {moves.map((move) => (
          <li key={move}>{move}</li>
        ))}
      </ol>
      {game && <game.Still view={view as never} boards={boards} />}
    </section>
  );
}
