import { useContext, useState } from "preact/hooks";
import * as v from "valibot";
import type { ClassSnapshot } from "../../generated/shared";
import { useConfirm } from "../../kit/confirm";
import { Dialog } from "../../kit/dialog";
import { downloadFile } from "../../kit/files";
import { useAsk } from "../../kit/kernel";
import { go, notePlace } from "../../kit/route";
import { useDraft } from "../../kit/storage";
import { counted } from "../../kit/words";
import { CopyLink, Invite, useLink } from "../invite";
import { Serverless } from "../serverless";
import { Grid, WrongAnswers } from "./grid";
import { StudentDialog } from "./student-dialog";
import { TakeIn } from "./take-in";

export function Teacher({ view }: { view: ClassSnapshot }) {
  const serverless = useContext(Serverless);
  const [lessonId, setLessonId] = useState("");
  // A reload must not put the names back on the projector.
  const [anonymous, setAnonymous] = useDraft(`class:${view.code}:anonymous`, v.object({}));
  const [studentId, setStudentId] = useState<string | null>(null);
  // It stays up while the first students arrive.
  const [inviting, setInviting] = useState(!serverless && view.grid.rows.length === 0);
  const { lessons, rows } = view.grid;
  const chosen = lessons.filter((each) => (lessonId ? each.id === lessonId : each.current));
  const shown = chosen.length ? chosen : lessons.slice(0, 1);
  const student = rows.find((row) => row.id === studentId);

  return (
    <div class="app-sheet class-sheet wide">
      <header class="class-head">
        <h1>{view.title}</h1>
        {!serverless && (
          <button type="button" class="button" onClick={() => setInviting(!inviting)}>
            {inviting ? "Hide the code" : "Show the code"}
          </button>
        )}
        <TakeIn />
        <Export />
      </header>
      {inviting && <Invite place="class" code={view.code} label="Invite students" />}
      {serverless && (
        <p class="faded">
          With no server, this grid lasts until you close or reload the page. Keep the files.
        </p>
      )}
      {view.damaged > 0 && (
        <p class="panel" role="alert">
          The results of {counted(view.damaged, "student")} are damaged. Whoever runs this server
          can mend them from a backup.
        </p>
      )}
      {rows.length === 0 ? (
        <p class="class-empty faded">
          {serverless ? "Add your students' files to fill the grid." : "Nobody has joined yet."}
        </p>
      ) : (
        <>
          <div class="app-row class-filter">
            <select
              aria-label="Lesson"
              value={lessonId}
              onChange={(event) => setLessonId(event.currentTarget.value)}
            >
              <option value="">Every lesson under way</option>
              {lessons.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
            <label>
              <input
                type="checkbox"
                checked={anonymous !== null}
                onChange={() => setAnonymous(anonymous ? null : {})}
              />
              Hide names
            </label>
          </div>
          <div class="class-results">
            <Grid
              lessons={shown}
              // Alphabetical order would give the names away.
              rows={anonymous ? rows.toSorted((a, b) => a.id.localeCompare(b.id)) : rows}
              onStudent={anonymous ? undefined : setStudentId}
            />
            <WrongAnswers lessons={shown} />
          </div>
        </>
      )}
      {!serverless && (
        <footer class="app-row">
          <TeachersLink code={view.code} />
          <Delete view={view} />
        </footer>
      )}
      {student && (
        <StudentDialog student={student} lessons={lessons} onClose={() => setStudentId(null)} />
      )}
    </div>
  );
}

function Export() {
  const ask = useAsk();
  async function save() {
    const file = await ask("classroom.current.export");
    if (file) downloadFile(file, "text/csv");
  }
  return (
    <button type="button" class="button" onClick={save}>
      Download CSV
    </button>
  );
}

function TeachersLink({ code }: { code: string }) {
  const ask = useAsk();
  const [key, setKey] = useState<string>();
  const link = useLink(`class/${code}/${key}`);
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => ask("classroom.current.teachers_key").then(setKey)}
      >
        Teach from another device
      </button>
      {key && (
        <Dialog title="The teacher's link" class="narrow-dialog" onClose={() => setKey(undefined)}>
          <p>
            Whoever opens this link can see and delete every result, so keep it from your students.
            It is also your way back in if this browser forgets you.
          </p>
          <CopyLink link={link} />
        </Dialog>
      )}
    </>
  );
}

function Delete({ view }: { view: ClassSnapshot }) {
  const ask = useAsk();
  const confirm = useConfirm();
  async function remove() {
    const students = counted(view.grid.rows.length, "student");
    const text = `${view.title}, with the names and results of ${students}. It cannot be undone.`;
    if (!(await confirm({ title: "Delete this class?", text, yes: "Delete it", no: "Keep it" })))
      return;
    const stillHere = notePlace();
    if ((await ask("classroom.current.delete")) !== undefined && stillHere()) go("class");
  }
  return (
    <button type="button" class="button" onClick={remove}>
      Delete the class
    </button>
  );
}
