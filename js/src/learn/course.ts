// The lessons, as Python lists them, and the way through them.

import type { ListedLesson, ListedStage } from "../generated/shared";
import type { Progress } from "./progress";

export const HOME = "#/learn";
export const FIRST_DAY = `${HOME}/first-day`;

export const keyOf = (lesson: ListedLesson, stage: ListedStage) => `${lesson.id}/${stage.title}`;

/** A lesson's part of an address. */
export const pathOf = ({ id }: { id: string }) => encodeURIComponent(id);

export const linkTo = (lesson: { id: string }, place: number) =>
  `${HOME}/${pathOf(lesson)}/${place + 1}`;

export const nameOf = ({ number, title }: ListedLesson) =>
  number === null ? title : `Lesson ${number}: ${title}`;

export const starsAt = (lesson: ListedLesson, stage: ListedStage, { stars }: Progress) =>
  stars[keyOf(lesson, stage)] ?? 0;

/** The stars of each stage that has an exercise, with 0 for those not solved. */
export const starsOf = (lesson: ListedLesson, progress: Progress) =>
  lesson.stages.filter(isExercise).map((stage) => starsAt(lesson, stage, progress));

const isExercise = (stage: ListedStage) => stage.shows === "exercise";

/** Its first unsolved exercise, from the reading that leads up to that. Or else its beginning. */
export function resume(lesson: ListedLesson, progress: Progress) {
  const { stages } = lesson;
  const unsolved = stages.findIndex((each) => isExercise(each) && !starsAt(lesson, each, progress));
  const before = stages.slice(0, Math.max(0, unsolved));
  return linkTo(lesson, before.findLastIndex(isExercise) + 1);
}
