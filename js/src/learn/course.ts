// The lessons, as Python lists them, and the way through them.

import type { Progress } from "./progress";

export interface Stage {
  title: string;
  html: string;
  /** Whether it is one of those that end the lesson, and teach nothing new. */
  exercise: boolean;
}

export interface Lesson {
  number: number;
  title: string;
  summary: string;
  stages: Stage[];
}

export const HOME = "#/learn";
export const FIRST_DAY = `${HOME}/first-day`;

export const keyOf = (lesson: Lesson, stage: Stage) => `${lesson.number}/${stage.title}`;

export const linkTo = (lesson: Lesson, place: number) => `${HOME}/${lesson.number}/${place + 1}`;

/** The stars of each stage, with 0 for those not solved. */
export const starsOf = (lesson: Lesson, { stars }: Progress) =>
  lesson.stages.map((stage) => stars[keyOf(lesson, stage)] ?? 0);

/** Its first unsolved stage, or its beginning. */
export const resume = (lesson: Lesson, progress: Progress) =>
  linkTo(lesson, Math.max(0, starsOf(lesson, progress).indexOf(0)));
