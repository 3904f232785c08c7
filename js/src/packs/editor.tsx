import "./editor.css";
import { useState } from "preact/hooks";
import { useConfirm } from "../kit/confirm";
import { download, fromBase64 } from "../kit/files";
import { useAsk, useTrait } from "../kit/kernel";
import { useNotify } from "../kit/notices";
import { Decks } from "./decks";
import { PhraseBook } from "./phrase-book";
import type { RememberedPack } from "./remembered";
import { type Change, type Desk, type Outcome, type Problem, STAND_IN } from "./types";
import { counted, Problems, UploadButton, useUpload } from "./upload";

interface Changes {
  change: Change;
  /** Why the last change was refused. */
  problems: Problem[];
}

export function useChanges(onKept?: (pack: RememberedPack | null) => unknown): Changes {
  const ask = useAsk();
  const [problems, setProblems] = useState<Problem[]>([]);
  const change: Change = async (request, args) => {
    const outcome = await ask<Outcome>(`packs.${request}`, args);
    setProblems(outcome?.problems ?? []);
    if (outcome?.kept === undefined) return false;
    if (request !== "resume") onKept?.(outcome.kept);
    return true;
  };
  return { change, problems };
}

export function Editor({ change, problems, whereKept }: Changes & { whereKept: string }) {
  const desk = useTrait<Desk | undefined>("packs");
  const ask = useAsk();
  const notify = useNotify();
  const confirm = useConfirm();
  const { upload, checking } = useUpload(async (files) => {
    if (await change("upload", { files })) notify("Your cards are in, and trial games finish.");
  });
  if (!desk) return null;

  const save = async (form: string) => {
    const file = await ask<{ name: string; data: string }>("packs.download", { form });
    if (file) download(file.name, fromBase64(file.data));
  };

  return (
    <section
      class="packs"
      aria-label="Card editor"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        upload([...event.dataTransfer.files]);
      }}
    >
      <header>
        <div>
          <h2>{desk.name || "The built-in cards"}</h2>
          <p class="faded">{desk.name ? `${summary(desk)} ${whereKept}` : INVITATION}</p>
        </div>
        <div class="packs-tools">
          <button type="button" class="button primary" onClick={() => save("xlsx")}>
            Download workbook
          </button>
          <UploadButton upload={upload} checking={checking} />
          <button type="button" class="button" onClick={() => save("zip")}>
            Download CSV
          </button>
          {desk.can_undo && (
            <button type="button" class="button" onClick={() => change("undo")}>
              Undo
            </button>
          )}
          {desk.name && (
            <button
              type="button"
              class="button"
              onClick={async () => (await confirm(FORGET)) && change("reset")}
            >
              Back to the stand-ins
            </button>
          )}
        </div>
      </header>
      {problems.length > 0 && <Problems problems={problems} />}
      {desk.notes.length > 0 && (
        <ul class="panel packs-notes" aria-label="Notes on this pack">
          {desk.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <Decks desk={desk} change={change} />
      <PhraseBook phrases={desk.phrases} />
    </section>
  );
}

const INVITATION =
  "These are stand-ins of our own invention, not the published cards. " +
  "Touch one to change it, or type your box into the workbook and upload it.";
const FORGET = {
  title: "Put your own cards away?",
  text: "Download them first if you want to keep them.",
  yes: "Put them away",
  no: "Keep them",
};

function summary({ sheets }: Desk) {
  const cards = sheets.flatMap((sheet) => (sheet.cards ? sheet.rows : []));
  const standIns = cards.filter((card) => card.cells[STAND_IN]).length;
  const byHand = cards.filter((card) => card.by_hand).length;
  const own = `${counted(cards.length - standIns, "card")} of your own`;
  return `${own}${byHand ? ` (${byHand} played by hand)` : ""} and ${counted(standIns, "stand-in")}.`;
}
