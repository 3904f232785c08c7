// For a game with no card editor: its tables go out as a workbook, and come back corrected.

import { useState } from "preact/hooks";
import type { CheckedUpload } from "../generated/shared";
import type { During } from "../kit/busy";
import { useConfirm } from "../kit/confirm";
import { downloadFile } from "../kit/files";
import { useAsk } from "../kit/kernel";
import { StorageBanner } from "../kit/storage-banner";
import type { OwnPack, StoredPack } from "./stored-pack";
import { Problems, UploadButton, useUpload } from "./upload";

interface CorrectionsProps {
  game: string;
  stored: StoredPack;
  /** The stored pack, unless Python refuses it. */
  own: OwnPack | null;
  whileChecking: During;
}

const FORGET = {
  title: "Put your own tables away?",
  text: "Download them first if you want to keep them.",
  yes: "Put them away",
  no: "Keep them",
};

export function Corrections({ game, stored, own, whileChecking }: CorrectionsProps) {
  const ask = useAsk();
  const confirm = useConfirm();
  const [checked, setChecked] = useState<CheckedUpload>();
  const { problems = [], notes = [] } = checked ?? {};

  const uploading = useUpload(async (files) => {
    const asked = { game, files, pack: own?.tables, name: own?.name };
    const answer = await whileChecking(ask("pack_files.upload", asked));
    setChecked(answer);
    if (answer?.kept) stored.set({ ...answer.kept, rewards: [] });
  });
  async function save() {
    const asked = { game, pack: own?.tables };
    const file = await ask("pack_files.download", asked);
    if (file) downloadFile(file);
  }

  return (
    <section class="packs-corrections" aria-label="Your own tables">
      <StorageBanner advice="Keep your workbook, to upload it again." />
      <p role="status">
        {own ? (
          <b>New games in this browser are played with your tables: {own.name}.</b>
        ) : (
          "Own the game? Correct the stand-ins in a spreadsheet, and play with that."
        )}
      </p>
      <div>
        <button type="button" class="button" onClick={save}>
          Download workbook
        </button>
        <UploadButton {...uploading} />
        {stored.get() && (
          <button
            type="button"
            class="button"
            onClick={async () => (await confirm(FORGET)) && stored.set(null)}
          >
            Back to the stand-ins
          </button>
        )}
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      {notes.length > 0 && (
        <ul class="packs-notes" aria-label="Notes on this pack">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
