import "./contents.css";
import compass from "icon:compass";
import cap from "icon:graduate-cap";
import robot from "icon:robot-golem";
import flask from "icon:round-bottom-flask";
import book from "icon:spell-book";
import { useContext } from "preact/hooks";
import type { ListedLesson } from "../../../generated/shared";
import { useConfirm } from "../../../kit/confirm";
import { Icon } from "../../../kit/icon";
import { StorageBanner } from "../../../kit/storage-banner";
import { BOT_LESSON, BotLessonPage } from "../../../learn/bot-lesson";
import { FIRST_DAY, HOME, resume, starsOf } from "../../../learn/course";
import { Stars } from "../../../learn/exercise";
import type { Progress } from "../../../learn/progress";
import { forgetLearning, hasLearned } from "../../../learn/results";
import { SYMBOLS } from "../symbols";

const LESSON_SYMBOLS = ["move", "event", "lore", "quest", "treasure", "duel", "points"];

interface ContentsProps {
  course: ListedLesson[];
  progress: Progress;
}

export function Contents({ course: lessons, progress }: ContentsProps) {
  const own = lessons.filter(({ number }) => number === null);
  const course = lessons.filter(({ number }) => number !== null);
  const stars = course.flatMap((lesson) => starsOf(lesson, progress));
  const solved = stars.filter(Boolean).length;
  const next = course.find((lesson) => starsOf(lesson, progress).includes(0));
  return (
    <div class="learn-sheet">
      <StorageBanner />
      <header class="course-head">
        <h1>Learn Lore</h1>
        <p>By playing it. You need no rulebook, and every mistake is explained.</p>
        <a class="button primary" href={next ? resume(next, progress) : FIRST_DAY}>
          {!next ? "Play your first day" : solved ? `Continue: ${next.title}` : "Begin"}
        </a>
        <label>
          <progress max={stars.length} value={solved} />
          {solved} of {stars.length} stages
        </label>
      </header>

      {own.length > 0 && (
        <>
          <h2>From your teacher</h2>
          <ul class="course">
            {own.map((lesson) => (
              <li key={lesson.id}>
                <LessonTile lesson={lesson} progress={progress} next={false} />
              </li>
            ))}
          </ul>
          <h2>The course</h2>
        </>
      )}

      <ol class="course">
        {course.map((lesson) => (
          <li key={lesson.id}>
            <LessonTile lesson={lesson} progress={progress} next={lesson === next} />
          </li>
        ))}
        <li>
          <a class="course-tile" href={FIRST_DAY} data-done={progress.firstDayDone}>
            <Icon path={compass} />
            <h2>Your first day</h2>
            <p>A real game against a bot, with a guide at every decision.</p>
            <small>{progress.firstDayDone ? "✓ Done" : progress.trail && "Under way"}</small>
          </a>
        </li>
        {useContext(BotLessonPage) && (
          <li>
            <a class="course-tile" href={BOT_LESSON}>
              <Icon path={robot} />
              <h2>8. Write your own bot</h2>
              <p>Two lines of Python make a player. Then race it.</p>
            </a>
          </li>
        )}
      </ol>

      <div class="course">
        <a class="course-tile tool" href={`${HOME}/reference`}>
          <Icon path={book} />
          <h2>Reference</h2>
          <p>Search the rules, the icons and the cards.</p>
        </a>
        <a class="course-tile tool" href={`${HOME}/duel-lab`}>
          <Icon path={flask} />
          <h2>Duel lab</h2>
          <p>The exact odds of any duel, at your own table too.</p>
        </a>
        <a class="course-tile tool" href="#/class">
          <Icon path={cap} />
          <h2>Class</h2>
          <p>Show your teacher how you are doing, or teach a class.</p>
        </a>
      </div>

      <footer class="course-foot faded">
        <p>
          The lessons use stand-in cards of our own invention, so those in your box will differ.
        </p>
        {(hasLearned() || progress.trail) && <Forget />}
      </footer>
    </div>
  );
}

function LessonTile(props: { lesson: ListedLesson; progress: Progress; next: boolean }) {
  const { lesson, progress, next } = props;
  const stars = starsOf(lesson, progress);
  const solved = stars.filter(Boolean).length;
  const done = solved > 0 && solved === stars.length;
  const average = Math.round(stars.reduce((sum, each) => sum + each, 0) / stars.length);
  return (
    <a
      class="course-tile"
      href={resume(lesson, progress)}
      data-done={done}
      aria-current={next ? "step" : undefined}
    >
      <Icon path={SYMBOLS[LESSON_SYMBOLS[(lesson.number ?? 0) - 1] ?? ""]?.[0] ?? book} />
      <h2>
        {lesson.number && `${lesson.number}. `}
        {lesson.title}
      </h2>
      <p>{lesson.summary}</p>
      <small>
        {done ? <Stars count={average} /> : stars.length > 0 && `${solved} of ${stars.length}`}
      </small>
    </a>
  );
}

const RESET = {
  title: "Reset your progress?",
  text: "Your stars, results, guided game and any bots that you wrote here will be forgotten in this browser.",
  yes: "Forget them",
  no: "Keep them",
};

function Forget() {
  const confirm = useConfirm();
  return (
    <button
      type="button"
      class="button"
      onClick={async () => (await confirm(RESET)) && forgetLearning()}
    >
      Reset progress
    </button>
  );
}
