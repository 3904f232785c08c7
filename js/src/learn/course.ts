// The lessons, as Python lists them, and the way through them.

import type { ListedLesson, ListedStage } from "../generated/shared";
import type { Progress } from "./progress";

export const HOME = "#/learn";
export const FIRST_DAY = `${HOME}/first-day`;

export const keyOf = (lesson: ListedLesson, stage: ListedStage) =>
  `${lesson.number}/${stage.title}`;

export const linkTo = (lesson: ListedLesson, place: number) =>
  `${HOME}/${lesson.number}/${place + 1}`;

/** The stars of each stage, with 0 for those not solved. */
export const starsOf = (lesson: ListedLesson, { stars }: Progress) =>
  lesson.stages.map((stage) => stars[keyOf(lesson, stage)] ?? 0);

/** Its first unsolved stage, or its beginning. */
export const resume = (lesson: ListedLesson, progress: Progress) =>
  linkTo(lesson, Math.max(0, starsOf(lesson, progress).indexOf(0)));
