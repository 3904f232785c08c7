// A class as a student sees it: the way in, and then their own results.

import cap from "icon:graduate-cap";
import type { ClassSnapshot, GridLesson, GridRow } from "../../generated/shared";
import { useConfirm } from "../../kit/confirm";
import { useAsk } from "../../kit/kernel";
import { HOME, linkTo } from "../../learn/course";
import { forgetLearning, hasLearned } from "../../learn/results";
import { AskFor } from "./ask-for";
import { Mark } from "./mark";

export function JoinClass({ view }: { view: ClassSnapshot }) {
  const ask = useAsk();
  return (
    <div class="app-sheet join class-doors alone">
      <AskFor
        emblem={cap}
        title={view.title}
        label="Your name"
        button="Join the class"
        onSubmit={async (name) => (await ask("classroom.current.join", { name })) !== undefined}
      >
        From now on your teacher will see your name and how you do in Learn. Other students will
        not.
      </AskFor>
    </div>
  );
}

const LEAVE = {
  title: "Leave this class?",
  text: "Your teacher keeps your results. To go on with them, ask your teacher to let you back in.",
  yes: "Leave it",
  no: "Stay",
};
const FOR_THE_NEXT = {
  title: "Is someone else using this browser next?",
  text: "It still has your stars, so they would find those exercises already solved. A reset also forgets any bots that you wrote here.",
  yes: "Reset its progress",
  no: "Keep my stars",
};

export function OwnResults({ view }: { view: ClassSnapshot }) {
  const ask = useAsk();
  const confirm = useConfirm();
  const row = view.grid.rows[0] as GridRow;

  async function leave() {
    if (!(await confirm(LEAVE)) || (await ask("classroom.current.leave")) === undefined) return;
    if (hasLearned() && (await confirm(FOR_THE_NEXT))) forgetLearning();
  }
  return (
    <div class="app-sheet class-sheet">
      <header class="class-head">
        <div>
          <h1>{view.title}</h1>
          <p>
            You are <b>{row.name}</b>. Your teacher sees how you do in each lesson.
          </p>
        </div>
        <a class="button primary" href={HOME}>
          Go to the lessons ›
        </a>
      </header>
      {view.grid.lessons
        .filter((lesson) => lesson.current)
        .map((lesson) => (
          <OwnLesson key={lesson.id} lesson={lesson} row={row} />
        ))}
      <footer class="app-row">
        <button type="button" class="button" onClick={leave}>
          Not {row.name}? Leave the class
        </button>
      </footer>
    </div>
  );
}

function OwnLesson({ lesson, row }: { lesson: GridLesson; row: GridRow }) {
  return (
    <section class="panel class-own" aria-label={lesson.title}>
      <h2>{lesson.title}</h2>
      {lesson.columns.map(({ key, title, place }) => (
        <a key={key} href={place === null ? undefined : linkTo(lesson, place)}>
          {title}
          <Mark result={row.results[key]} />
        </a>
      ))}
    </section>
  );
}
