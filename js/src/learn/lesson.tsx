import "./lesson.css";
import { type ComponentType, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type {
  AttemptSnapshot,
  LearnSnapshot,
  ListedLesson,
  ListedStage,
} from "../generated/shared";
import { useAsk, useSnapshot } from "../kit/kernel";
import { Prose } from "../kit/prose";
import type { Manifest } from "../table/manifest";
import { FIRST_DAY, HOME, keyOf, linkTo, nameOf, starsAt } from "./course";
import { Exercise, Goal } from "./exercise";
import type { Progress } from "./progress";
import { keptResults } from "./results";
import { Stepper } from "./stepper";

/** Finds a game by name, since a teacher's lesson may be on any. The app provides it. */
export const GameFinder = createContext<(name: string) => Manifest | undefined>(() => undefined);

interface LessonProps {
  course: ListedLesson[];
  lesson: ListedLesson;
  /** The place of the stage in its lesson. */
  at: number;
  progress: Progress;
  /** The board to add to every built-in stage, where there is room. */
  scenery: string;
  /** Those that a stage can show, by name. Each sets itself up from a snapshot of its service. */
  tools: Record<string, ComponentType<{ snapshot: never }>>;
}

export function LessonPage(props: LessonProps) {
  const { lesson, at, progress } = props;
  const ask = useAsk();
  const stage = lesson.stages[at] as ListedStage;
  const key = keyOf(lesson, stage);
  const latest = useSnapshot("learn");
  const served = latest?.key === key ? latest : undefined;
  const attempt = served?.exercise;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    ask("learn.open", {
      lesson: lesson.id,
      stage: stage.title,
      so_far: keptResults().results[key],
    });
    heading.current?.focus({ preventScroll: true });
  }, [key]);

  const hasTable = stage.shows !== "text" && attempt?.table !== null;
  return (
    <div class={`lesson ${hasTable ? "" : "reading"}`}>
      <section class="lesson-text" aria-label="Lesson">
        <a href={HOME}>‹ {nameOf(lesson)}</a>
        <Stages lesson={lesson} at={at} progress={progress} />
        <h1 ref={heading} tabIndex={-1}>
          {stage.exercise && <small>Exercise</small>}
          {stage.title}
        </h1>
        <Prose html={stage.html} />
        {attempt && <Goal service="learn.exercise" attempt={attempt} />}
        {stage.shows !== "exercise" && <Onward {...props} />}
      </section>
      <div class="lesson-table">
        {served && <Exhibit key={key} {...props} stage={stage} served={served} />}
      </div>
    </div>
  );
}

function Exhibit(props: LessonProps & { stage: ListedStage; served: LearnSnapshot }) {
  const { lesson, stage, scenery, tools } = props;
  const { exercise, table, replay } = props.served;
  const game = useContext(GameFinder)((exercise?.table ?? table ?? replay)?.view.game ?? "");
  const Tool = stage.tool && tools[stage.tool.name];
  if (exercise) {
    return (
      <Exercise
        service="learn.exercise"
        Table={game?.Table}
        attempt={lesson.number === null ? exercise : withScenery(exercise, scenery)}
        onward={<Onward {...props} />}
      />
    );
  }
  if (game && table)
    return <game.Table service="learn.table" boards={stage.boards ?? undefined} spelledOut />;
  if (game && replay) return <Stepper service="learn.replay" Still={game.Still} />;
  return Tool ? (
    <div class="lesson-tool">
      <Tool snapshot={stage.tool?.snapshot as never} />
    </div>
  ) : null;
}

/** A laptop has room for the scenery at every stage. A phone shows only the boards that matter. */
function withScenery(attempt: AttemptSnapshot, scenery: string): AttemptSnapshot {
  const roomy = matchMedia("(width >= 1180px) and (height >= 800px)").matches;
  return roomy ? { ...attempt, boards: [scenery, ...attempt.boards] } : attempt;
}

function Stages({ lesson, at, progress }: Pick<LessonProps, "lesson" | "at" | "progress">) {
  const links = lesson.stages.map((stage, place) => ({
    title: stage.title,
    href: linkTo(lesson, place),
    solved: starsAt(lesson, stage, progress) > 0,
    exercise: stage.exercise,
  }));
  return <StageLinks links={links} at={at} />;
}

interface StageLink {
  title: string;
  href: string;
  solved: boolean;
  exercise: boolean;
}

export function StageLinks({ links, at }: { links: StageLink[]; at: number }) {
  return (
    <nav class="lesson-stages" aria-label="Stages">
      {links.map(({ title, href, solved, exercise }, place) => (
        <a
          key={title}
          href={href}
          title={title}
          aria-current={place === at ? "step" : undefined}
          data-solved={solved}
          data-exercise={exercise}
        >
          <span aria-hidden={solved}>{solved ? "✓" : place + 1}</span>
          <i class="unseen">{solved ? `${title}, solved` : title}</i>
        </a>
      ))}
    </nav>
  );
}

function Onward({ course, lesson, at }: Pick<LessonProps, "course" | "lesson" | "at">) {
  const [link, label] = wayOn(course, lesson, at);
  return (
    <a class="button primary" href={link}>
      {label} ›
    </a>
  );
}

function wayOn(course: ListedLesson[], lesson: ListedLesson, at: number) {
  if (lesson.stages[at + 1]) return [linkTo(lesson, at + 1), "Next"];
  if (lesson.number === null) return [HOME, "Back to the lessons"];
  const following = course[course.indexOf(lesson) + 1];
  return following?.number
    ? [linkTo(following, 0), nameOf(following)]
    : [FIRST_DAY, "Play your first day"];
}
