import "./page.css";
import { useEffect, useState } from "preact/hooks";
import { goInstead, useRoute } from "../app/route";
import { useAsk } from "../kit/kernel";
import { Contents } from "./contents";
import { HOME, type Lesson } from "./course";
import { FirstDay } from "./first-day";
import { LessonPage } from "./lesson";
import { KeptDuelLab, WithOwnCards } from "./own-cards";
import { useProgress } from "./progress";
import { Reference } from "./reference";

export function LearnPage() {
  const ask = useAsk();
  const [, place = "", stage = "1"] = useRoute();
  const [course, setCourse] = useState<Lesson[]>();
  const [progress, update] = useProgress();
  useEffect(() => void ask<Lesson[]>("learn.course").then(setCourse), [ask]);
  useEffect(() => void scrollTo(0, 0), [place, stage]);

  if (!course) return <p class="learn-waiting faded">Opening the lessons…</p>;
  const lesson = course.find(({ number }) => String(number) === place);
  if (lesson) {
    const at = lesson.stages[Number(stage) - 1] ? Number(stage) - 1 : 0;
    return <LessonPage {...{ course, lesson, at, progress, update }} />;
  }
  if (place === "first-day") return <FirstDay progress={progress} update={update} />;
  if (place === "duel-lab") {
    return (
      <div class="learn-sheet">
        <header class="learn-heading">
          <a class="button" href={HOME}>
            ‹ Lessons
          </a>
          <h1>Duel lab</h1>
        </header>
        <WithOwnCards>
          <KeptDuelLab />
        </WithOwnCards>
      </div>
    );
  }
  return (
    <>
      <Contents {...{ course, progress, update }} />
      {place === "reference" && (
        <WithOwnCards>
          <Reference service="learn" topic="" onClose={() => goInstead("learn")} />
        </WithOwnCards>
      )}
    </>
  );
}
