import "./first-day.css";
import { useEffect, useState } from "preact/hooks";
import type { GuidedGame, View } from "../../../generated/lore";
import { useConfirm } from "../../../kit/confirm";
import { useAsk, useSnapshot } from "../../../kit/kernel";
import { useNotify } from "../../../kit/notices";
import { Opening } from "../../../kit/opening";
import { Prose } from "../../../kit/prose";
import { HOME } from "../../../learn/course";
import type { Progress, Trail, Update } from "../../../learn/progress";
import { LoreTable } from "../table";
import { TIMES } from "../terms";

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
  const served = useSnapshot("first_day");
  const [dealt, setDealt] = useState(false);
  const guided = dealt ? served : undefined;

  async function deal(trail: Trail | null) {
    const resumed = await ask("first_day.begin", { trail });
    if (trail && resumed === false) notify("That game cannot go on here, so this is a new game.");
    setDealt(resumed !== undefined);
  }
  useEffect(() => void deal(progress.trail), []);
  useEffect(() => {
    if (!guided) return;
    const { result, clock } = guided.table.view as View;
    update((before) => ({
      ...before,
      trail: result ? null : guided.trail,
      firstDayDone: before.firstDayDone || clock.day > 1,
    }));
  }, [guided?.table.id, guided?.table.version]);

  if (!guided) return <Opening />;
  const dealAgain = async () => {
    const underWay = !guided.table.view.result && guided.trail.moves.length > 0;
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
        service="first_day.table"
        aside={<Guide {...guided} />}
        menu={waysOut}
        afterGame={waysOut}
      />
    </div>
  );
}

function Guide({ table, title, advice }: GuidedGame) {
  const { day, time } = (table.view as View).clock;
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
          <h2>{title}</h2>
          {day === 1 && <small class="faded">{`Turn ${turn} of ${TIMES.length}`}</small>}
        </summary>
        <Prose html={advice} />
      </details>
    </section>
  );
}
