import "./lesson.css";
import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { AttemptSnapshot, ListedLesson, ListedStage } from "../generated/shared";
import { useAsk, useSnapshot } from "../kit/kernel";
import { Prose } from "../kit/prose";
import type { TableProps } from "../table/frame";
import { FIRST_DAY, HOME, keyOf, linkTo, starsOf } from "./course";
import { Exercise, Goal } from "./exercise";
import { type Progress, type Update, withStars } from "./progress";

interface LessonProps {
  course: ListedLesson[];
  lesson: ListedLesson;
  /** The place of the stage in its lesson. */
  at: number;
  progress: Progress;
  update: Update;
  Table: ComponentType<TableProps>;
  /** The board to add to every stage, where there is room. */
  scenery: string;
}

export function LessonPage(props: LessonProps) {
  const { course, lesson, at, progress, update, Table, scenery } = props;
  const ask = useAsk();
  const stage = lesson.stages[at] as ListedStage;
  const key = keyOf(lesson, stage);
  const served = useSnapshot("learn.exercise");
  const attempt = served?.key === key ? served : undefined;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    ask("learn.open", { lesson: lesson.number, stage: stage.title });
    heading.current?.focus({ preventScroll: true });
  }, [key]);
  useEffect(() => {
    if (attempt?.stars) update((before) => withStars(before, key, attempt.stars));
  }, [attempt?.stars]);

  return (
    <div class="lesson">
      <section class="lesson-text" aria-label="Lesson">
        <a href={HOME}>
          ‹ Lesson {lesson.number}: {lesson.title}
        </a>
        <Stages lesson={lesson} at={at} progress={progress} />
        <h1 ref={heading} tabIndex={-1}>
          {stage.exercise && <small>Exercise</small>}
          {stage.title}
        </h1>
        <Prose html={stage.html} />
        {attempt && <Goal service="learn.exercise" attempt={attempt} />}
      </section>
      <div class="lesson-table">
        {attempt && (
          <Exercise
            service="learn.exercise"
            Table={Table}
            attempt={withScenery(attempt, scenery)}
            onward={<Onward course={course} lesson={lesson} at={at} />}
          />
        )}
      </div>
    </div>
  );
}

/** A laptop has room for the scenery at every stage. A phone shows only the boards that matter. */
function withScenery(attempt: AttemptSnapshot, scenery: string): AttemptSnapshot {
  const roomy = matchMedia("(width >= 1180px) and (height >= 800px)").matches;
  return roomy ? { ...attempt, boards: [scenery, ...attempt.boards] } : attempt;
}

function Stages({ lesson, at, progress }: Pick<LessonProps, "lesson" | "at" | "progress">) {
  const stars = starsOf(lesson, progress);
  return (
    <nav class="lesson-stages" aria-label="Stages">
      {lesson.stages.map(({ title, exercise }, place) => (
        <a
          key={title}
          href={linkTo(lesson, place)}
          title={title}
          aria-current={place === at ? "step" : undefined}
          data-solved={Boolean(stars[place])}
          data-exercise={exercise}
        >
          <span>{stars[place] ? "✓" : place + 1}</span>
          <i class="unseen">{title}</i>
        </a>
      ))}
    </nav>
  );
}

function Onward({ course, lesson, at }: Pick<LessonProps, "course" | "lesson" | "at">) {
  const following = course[course.indexOf(lesson) + 1];
  const [link, label] = lesson.stages[at + 1]
    ? [linkTo(lesson, at + 1), "Next"]
    : following
      ? [linkTo(following, 0), `Lesson ${following.number}: ${following.title}`]
      : [FIRST_DAY, "Play your first day"];
  return (
    <a class="button primary" href={link}>
      {label} ›
    </a>
  );
}
