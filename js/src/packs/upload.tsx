import "./upload.css";
import type { NamedFile, Problem } from "../generated/shared";
import { useBusy } from "../kit/busy";
import { toBase64 } from "../kit/files";
import { useNotify } from "../kit/notices";
import { counted } from "../kit/words";

const LARGEST_PACK_MB = 2;

interface Upload {
  upload: (chosen: File[]) => Promise<void>;
  checking: boolean;
}

/** Reads the files of a pack, and hands them to `send` as a request carries them. */
export function useUpload(send: (files: NamedFile[]) => Promise<unknown>): Upload {
  const notify = useNotify();
  const [checking, whileChecking] = useBusy();
  async function upload(chosen: File[]) {
    if (!chosen.length) return;
    // The kernel says the same, but a message far over the limit would never reach it.
    if (chosen.reduce((bytes, file) => bytes + file.size, 0) > LARGEST_PACK_MB * 2 ** 20) {
      return notify(`That is too large for a pack: over ${LARGEST_PACK_MB} MB.`, "error");
    }
    const read = async (file: File) => ({ name: file.name, data: await toBase64(file) });
    await whileChecking(Promise.all(chosen.map(read)).then(send)).catch((error: Error) =>
      notify(error.message, "error"),
    );
  }
  return { upload, checking };
}

export function UploadButton({ upload, checking }: Upload) {
  return (
    <label class="button packs-upload">
      {checking ? "Checking…" : "Upload a pack"}
      <input
        type="file"
        class="unseen"
        multiple
        accept=".xlsx,.ods,.csv,.tsv,.txt,.zip"
        disabled={checking}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = ""; // So that the same file, once mended, can be chosen again.
          upload(files);
        }}
      />
    </label>
  );
}

export function Problems({ problems }: { problems: Problem[] }) {
  return (
    <div class="panel packs-problems" role="alert">
      <h3>{counted(problems.length, "problem")} to mend. Nothing was changed.</h3>
      <ul>
        {problems.map(({ sheet, row, column, message }, index) => (
          <li key={index}>
            <b>
              {[sheet, row && `row ${row}`, column && `column ${column}`]
                .filter(Boolean)
                .join(", ")}
            </b>{" "}
            <span>{message}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
