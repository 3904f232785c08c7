import type { GridLesson, GridRow } from "../../generated/shared";
import { useConfirm } from "../../kit/confirm";
import { Dialog } from "../../kit/dialog";
import { useAsk } from "../../kit/kernel";
import { Mark } from "./mark";

interface StudentProps {
  student: GridRow;
  lessons: GridLesson[];
  onClose: () => void;
}

/** One student's answers, and what the teacher can do about that student. */
export function StudentDialog({ student, lessons, onClose }: StudentProps) {
  const ask = useAsk();
  const confirm = useConfirm();
  const { id, name, results, released, from_file } = student;
  const tried = lessons.flatMap((lesson) => lesson.columns).filter(({ key }) => key in results);

  async function remove() {
    const text = "Their name and all their results will be deleted.";
    if (await confirm({ title: `Remove ${name}?`, text, yes: "Remove them", no: "Keep them" }))
      ask("classroom.current.remove", { student: id });
  }
  return (
    <Dialog title={name} class="class-student" onClose={onClose}>
      {tried.length === 0 && <p class="faded">No exercise tried yet.</p>}
      <ul>
        {tried.map(({ key, title }) => (
          <li key={key}>
            <Mark result={results[key]} />
            <p>
              <b>{title}</b>
              {results[key]?.wrong.map((answer) => (
                <span key={answer} class="faded">
                  ✗ {answer}
                </span>
              ))}
            </p>
          </li>
        ))}
      </ul>
      {released && (
        <p role="status">The next browser that joins as {name} goes on with these results.</p>
      )}
      <footer class="app-row">
        {!released && !from_file && (
          <button
            type="button"
            class="button"
            onClick={() => ask("classroom.current.release", { student: id })}
          >
            Let them in on another device
          </button>
        )}
        <button type="button" class="button" onClick={remove}>
          Remove
        </button>
      </footer>
    </Dialog>
  );
}
