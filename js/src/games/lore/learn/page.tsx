import "./page.css";
import { useContext, useEffect, useState } from "preact/hooks";
import type { ListedLesson } from "../../../generated/shared";
import { useAsk } from "../../../kit/kernel";
import { Opening } from "../../../kit/opening";
import { goInstead, useRoute } from "../../../kit/route";
import { BotLessonPage } from "../../../learn/bot-lesson";
import { HOME, pathOf } from "../../../learn/course";
import { LessonPage } from "../../../learn/lesson";
import { useProgress } from "../../../learn/progress";
import { Reference } from "../reference/reference";
import { Contents } from "./contents";
import { FirstDay } from "./first-day";
import { KeptDuelLab, PresetDuelLab, WithOwnCards } from "./own-cards";

export function LearnPage() {
  const ask = useAsk();
  const [, place = "", stage = "1"] = useRoute();
  const [course, setCourse] = useState<ListedLesson[]>();
  const BotLesson = useContext(BotLessonPage);
  const [progress, update] = useProgress();
  useEffect(() => void ask("learn.course").then(setCourse), [ask]);
  useEffect(() => void scrollTo(0, 0), [place, stage]);

  if (BotLesson && place === "your-bot") return <BotLesson stage={Number(stage)} />;
  if (!course) return <Opening what="the lessons" />;
  const lesson = course.find((each) => pathOf(each) === place);
  if (lesson) {
    const at = lesson.stages[Number(stage) - 1] ? Number(stage) - 1 : 0;
    return (
      <LessonPage
        {...{ course, lesson, at, progress }}
        tools={{ lab: PresetDuelLab }}
        scenery="fields"
      />
    );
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
        <WithOwnCards service="lab">
          <KeptDuelLab />
        </WithOwnCards>
      </div>
    );
  }
  return (
    <>
      <Contents course={course} progress={progress} />
      {place === "reference" && (
        <WithOwnCards service="reference">
          <Reference service="reference" topic="" onClose={() => goInstead("learn")} />
        </WithOwnCards>
      )}
    </>
  );
}
