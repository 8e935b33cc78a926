// Lessons: a few sentences each, with up to three runs whose seeds are fixed.

import { fromQuery, lookUp } from "../core/entries";
import { notOneOf } from "../core/refusal";
import type { Entries } from "../core/types";
import ALL from "./lessons.json";

export interface Lesson {
  name: string;
  /** Whether the board shows what each move would cost. */
  costs: boolean;
  runs: Entries[];
}

export const LESSONS: Lesson[] = ALL.map((lesson) => ({ ...lesson, runs: lesson.runs.map(fromQuery) }));

/** The lesson that some settings name, if any. Throws a message if there is none of that name. */
export function lessonIn(settings: Entries): Lesson | undefined {
  const name = lookUp(settings, "lesson");
  if (name === undefined) return undefined;
  const lesson = LESSONS.find((lesson) => lesson.name === name);
  if (lesson) return lesson;
  const names = LESSONS.map((lesson) => lesson.name);
  throw notOneOf("lesson", name, names);
}

/** These are kept when a lesson is left. */
const KEPT = ["n", "algorithm", "seed"];

/** The changes that put back to their defaults those settings that came from the lesson. */
export function undoing({ runs }: Lesson, settings: Entries): Record<string, undefined> {
  const isLent = ([name, text]: [string, string]) =>
    !KEPT.includes(name) && runs.flat().some((lent) => lent[0] === name && lent[1] === text);
  return Object.fromEntries(settings.filter(isLent).map(([name]) => [name, undefined]));
}
