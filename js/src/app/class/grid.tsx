// The teacher's grid of students by exercise, and where the class goes wrong.

import "./grid.css";
import type { GridLesson, GridRow } from "../../generated/shared";
import { counted } from "../../kit/words";
import { Mark } from "./mark";

interface GridProps {
  lessons: GridLesson[];
  rows: GridRow[];
  /** Left out while names are hidden. */
  onStudent?: (id: string) => void;
}

export function Grid({ lessons, rows, onStudent }: GridProps) {
  const columns = lessons.flatMap((lesson) => lesson.columns);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="class-grid" aria-label="Results" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="pinned">
              {counted(rows.length, "student")}
            </th>
            {lessons.map(({ id, title, columns }) => (
              <th key={id} colSpan={columns.length} scope="colgroup">
                {title}
              </th>
            ))}
          </tr>
          <tr>
            {columns.map(({ key, title, goal, solved }) => (
              <th key={key} scope="col" title={`${title}: ${goal}`}>
                <span>{title}</span>
                <small>{solved} solved</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, results }) => (
            <tr key={id}>
              <th scope="row" class="pinned">
                {onStudent ? (
                  <button type="button" aria-haspopup="dialog" onClick={() => onStudent(id)}>
                    {name}
                  </button>
                ) : (
                  <span class="faded">A student</span>
                )}
              </th>
              {columns.map(({ key }) => (
                <td key={key}>
                  <Mark result={results[key]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function WrongAnswers({ lessons }: { lessons: GridLesson[] }) {
  const missed = lessons.flatMap((lesson) => lesson.columns).filter(({ wrong }) => wrong.length);
  if (missed.length === 0) return null;
  return (
    <section class="class-wrong" aria-label="Commonest wrong answers">
      <h2>Commonest wrong answers</h2>
      {missed.map(({ key, title, goal, tried, wrong }) => (
        <article key={key} class="panel">
          <h3>{title}</h3>
          <p class="faded">{goal}</p>
          <ol>
            {wrong.map(({ answer, students }) => (
              <li key={answer} style={{ "--share": `${(100 * students) / tried}%` }}>
                <b>{answer}</b>
                <span>
                  {students} of {tried}
                </span>
              </li>
            ))}
          </ol>
        </article>
      ))}
    </section>
  );
}
