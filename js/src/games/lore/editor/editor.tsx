import "./editor.css";
import type { EditorSnapshot } from "../../../generated/lore";
import { useConfirm } from "../../../kit/confirm";
import { downloadFile } from "../../../kit/files";
import { useAsk, useSnapshot } from "../../../kit/kernel";
import { useNotify } from "../../../kit/notices";
import { counted } from "../../../kit/words";
import { Problems, UploadButton, useUpload } from "../../../packs/upload";
import type { Changes } from "./changes";
import { STAND_IN } from "./changes";
import { Decks } from "./decks";
import { PhraseBook } from "./phrase-book";

export function Editor({ change, problems, whereKept }: Changes & { whereKept: string }) {
  const editor = useSnapshot("packs");
  const ask = useAsk();
  const notify = useNotify();
  const confirm = useConfirm();
  const { upload, checking } = useUpload(async (files) => {
    if (await change("upload", { files })) notify("Your cards are in, and trial games finish.");
  });
  if (!editor) return null;

  const save = async (form: "xlsx" | "zip") => {
    const file = await ask("packs.download", { form });
    if (file) downloadFile(file);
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
          <h2>{editor.name || "The built-in cards"}</h2>
          <p class="faded">{editor.name ? `${summary(editor)} ${whereKept}` : INVITATION}</p>
        </div>
        <div class="packs-tools">
          <button type="button" class="button primary" onClick={() => save("xlsx")}>
            Download workbook
          </button>
          <UploadButton upload={upload} checking={checking} />
          <button type="button" class="button" onClick={() => save("zip")}>
            Download CSV
          </button>
          {editor.can_undo && (
            <button type="button" class="button" data-repeats onClick={() => change("undo")}>
              Undo
            </button>
          )}
          {editor.name && (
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
      {editor.notes.length > 0 && (
        <ul class="panel packs-notes" aria-label="Notes on this pack">
          {editor.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <Decks editor={editor} change={change} />
      <PhraseBook phrases={editor.phrases} />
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

function summary({ sheets }: EditorSnapshot) {
  const cards = sheets.flatMap((sheet) => (sheet.cards ? sheet.rows : []));
  const standIns = cards.filter((card) => card.cells[STAND_IN]).length;
  const byHand = cards.filter((card) => card.by_hand).length;
  const own = `${counted(cards.length - standIns, "card")} of your own`;
  return `${own}${byHand ? ` (${byHand} played by hand)` : ""} and ${counted(standIns, "stand-in")}.`;
}
