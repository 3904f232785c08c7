import { useState } from "preact/hooks";
import { Dialog } from "../../kit/dialog";
import { FileButton } from "../../kit/file-button";
import { toBase64 } from "../../kit/files";
import { useModel } from "../../kit/kernel";
import { useNotify } from "../../kit/notices";
import { ask } from "../../kit/requests";
import { counted } from "../../kit/words";

/** Just over what Python will read, so that it can refuse a huge file without being sent it all. */
const MOST_BYTES = 2 ** 20 + 1;

/** Adds students' results files to the grid. One that is refused does not stop the others. */
export function TakeIn() {
  const model = useModel();
  const notify = useNotify();
  const [report, setReport] = useState<{ added: string; refusals: string[] } | null>(null);

  async function take(...files: File[]) {
    const refusals: string[] = [];
    for (const file of files) {
      await toBase64(file.slice(0, MOST_BYTES))
        .then((data) => ask(model, "classroom.current.take_in", { data }))
        .catch((error: Error) => refusals.push(`${file.name}: ${error.message}`));
    }
    const added = `Added ${counted(files.length - refusals.length, "file")}.`;
    if (refusals.length) setReport({ added, refusals });
    else notify(added);
  }

  return (
    <>
      <FileButton multiple onFiles={take}>
        Add results files…
      </FileButton>
      {report && (
        <Dialog
          title="Some files were left out"
          class="class-student"
          onClose={() => setReport(null)}
        >
          <p>{report.added}</p>
          {report.refusals.map((refusal) => (
            <p key={refusal}>{refusal}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
