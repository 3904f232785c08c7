import "./first-day.css";
import { useEffect, useState } from "preact/hooks";
import { useConfirm } from "../kit/confirm";
import { useAsk, useTrait } from "../kit/kernel";
import { useNotify } from "../kit/notices";
import type { Sitting } from "../kit/types";
import { LoreTable } from "../lore/table";
import { TIMES, type View } from "../lore/types";
import { HOME } from "./course";
import type { Progress, Trail, Update } from "./progress";
import { Prose } from "./prose";

interface Guided extends Sitting<View> {
  advice: { title: string; html: string };
  trail: Trail;
}

const DEAL_AGAIN = {
  title: "Deal a new game?",
  text: "The game that you are playing will be lost.",
  yes: "Deal again",
  no: "Play on",
};

/** A real game against a bot, with advice at each decision. It survives a reload. */
export function FirstDay({ progress, update }: { progress: Progress; update: Update }) {
  const ask = useAsk();
  const notify = useNotify();
  const confirm = useConfirm();
  const served = useTrait<Guided | undefined>("first_day");
  const [dealt, setDealt] = useState(false);
  const sitting = dealt ? served : undefined;

  async function deal(trail: Trail | null) {
    const resumed = await ask<boolean>("learn.first_day", { trail });
    if (trail && resumed === false) notify("The cards have changed since, so this is a new game.");
    setDealt(resumed !== undefined);
  }
  useEffect(() => void deal(progress.trail), []);
  useEffect(() => {
    if (!sitting) return;
    const { trail, view } = sitting;
    update((before) => ({
      ...before,
      trail: view.result ? null : trail,
      firstDayDone: before.firstDayDone || view.clock.day > 1,
    }));
  }, [sitting?.id, sitting?.version]);

  if (!sitting) return <p class="learn-waiting faded">Dealing the cards…</p>;
  const dealAgain = async () => {
    const underWay = !sitting.view.result && sitting.trail.moves.length > 0;
    if (!underWay || (await confirm(DEAL_AGAIN))) deal(null);
  };
  const waysOut = (
    <>
      <button type="button" class="button" onClick={dealAgain}>
        Deal a new game
      </button>
      <a class="button" href={HOME}>
        Back to the lessons
      </a>
    </>
  );
  return (
    <div class="first-day">
      <LoreTable
        service="first_day"
        aside={<Guide sitting={sitting} />}
        menu={waysOut}
        afterGame={waysOut}
      />
    </div>
  );
}

function Guide({ sitting: { view, advice } }: { sitting: Guided }) {
  const { day, time } = view.clock;
  const turn = TIMES.indexOf(time) + 1;
  return (
    <section class="guide" aria-label="Guide">
      {day === 2 && turn === 1 && (
        <p class="guide-done" role="status">
          <b>✓ That was a whole day.</b> The other two go the same way, with stronger Monsters. Play
          on, or <a href="#/play">set up a game of your own</a>.
        </p>
      )}
      <details open>
        <summary>
          <h2>{advice.title}</h2>
          {day === 1 && <small class="faded">{`Turn ${turn} of ${TIMES.length}`}</small>}
        </summary>
        <Prose html={advice.html} />
      </details>
    </section>
  );
}
