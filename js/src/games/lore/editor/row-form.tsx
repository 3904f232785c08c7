import "./row-form.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { EditorSnapshot, Preview, Sheet } from "../../../generated/lore";
import { DISCARD_CHANGES, useConfirm } from "../../../kit/confirm";
import { Dialog } from "../../../kit/dialog";
import { useStillDrawn } from "../../../kit/drawn";
import { useModel } from "../../../kit/kernel";
import { ask } from "../../../kit/requests";
import { Card } from "../card";
import { CellInput } from "./cell-input";
import { CellReading } from "./cell-reading";
import type { Cells, Change } from "./changes";
import { STAND_IN } from "./changes";
import { type OpenRow, placeOf } from "./open-row";

const TYPING_PAUSE_MS = 120;
const OVERWRITE = {
  title: "Replace the newer changes?",
  text: "This was changed while you had it open, perhaps in another tab.",
  yes: "Replace them",
  no: "Go back",
};

interface RowFormProps {
  editor: EditorSnapshot;
  sheet: Sheet;
  open: OpenRow;
  /** Null closes the form. */
  setOpen: (open: OpenRow | null) => void;
  change: Change;
}

export function RowForm({ editor, sheet, open, setOpen, change }: RowFormProps) {
  const [confirm, stillOpen] = [useConfirm(), useStillDrawn()];
  const [saving, setSaving] = useState(false);
  const { index, fate } = placeOf(open, sheet.rows);
  const row = sheet.rows[index];
  const cells = open.typed ?? open.was ?? sheet.blank;
  const { face, faults, elsewhere, readings, read, drawn, check } = usePreview(sheet, index, cells);
  const close = () => setOpen(null);
  const type = (changed: Cells) => setOpen({ ...open, typed: { ...cells, ...changed } });

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const name = row ? null : form.current?.querySelector<HTMLInputElement>("[aria-label=name]");
    name?.focus();
    name?.select();
  }, [fate === "new"]);

  const put = async (wanted: Cells | null) => {
    if (row && wanted === open.was) return close();
    if (fate === "changed" && !(await confirm(OVERWRITE))) return;
    setSaving(true);
    // The answer on show may be a keystroke old.
    const fit = !wanted || (await check());
    if (!stillOpen()) return;
    if (fit) {
      const found = row?.cells ?? null;
      // A card stays open if it could not be kept, but a refused removal is explained on the page.
      const done = await change("put", { sheet: sheet.name, index, cells: wanted, found });
      if ((done || !wanted) && stillOpen()) close();
    } else {
      requestAnimationFrame(() =>
        form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(),
      );
    }
    setSaving(false);
  };
  const leave = async () => (!open.typed || (await confirm(DISCARD_CHANGES))) && close();
  const title = row ? `Edit ${row.face?.name ?? sheet.name}` : `Add to ${sheet.name}`;

  return (
    <Dialog title={title} class="row-dialog" onClose={leave}>
      <form
        ref={form}
        class="row-form"
        onKeyDown={(event) => {
          // A phrase is one line, however it wraps, so Enter keeps the card from any cell.
          const typing = (event.target as Element).matches("input, textarea");
          if (event.key !== "Enter" || !typing || event.isComposing) return;
          event.preventDefault();
          if (!saving) put(cells);
        }}
        onSubmit={(event) => {
          event.preventDefault();
          put(cells);
        }}
      >
        {sheet.cards && (
          <figure class={drawn ? "" : "stale"} aria-label="Preview">
            {face && <Card face={face} large />}
          </figure>
        )}
        <div class="row-cells" inert={saving}>
          {sheet.columns.map((column) => {
            const { heading } = column;
            const reading = readings[heading];
            return (
              <CellInput
                key={heading}
                editor={editor}
                column={column}
                value={cells[heading] ?? ""}
                fault={faults[heading]}
                onInput={(value) => type({ [heading]: value })}
              >
                {reading && (
                  <CellReading
                    heading={heading}
                    value={read[heading] ?? ""}
                    reading={reading}
                    faulty={heading in faults}
                    onChange={(changed) => read === cells && type(changed)}
                  />
                )}
              </CellInput>
            );
          })}
          {row?.cells[STAND_IN] && !open.typed && (
            <button type="button" class="button" onClick={() => put({ ...cells, [STAND_IN]: "" })}>
              Mine is the same: not a stand-in
            </button>
          )}
        </div>
        <footer>
          <p class="fault" role="status">
            {fate === "removed" &&
              !saving &&
              "This was removed while you had it open. Keep adds it again.\n"}
            {elsewhere.join("\n")}
          </p>
          {row && sheet.rows.length > 1 && (
            <button type="button" class="button" disabled={saving} onClick={() => put(null)}>
              Remove
            </button>
          )}
          {row && sheet.room && (
            <button
              type="button"
              class="button"
              disabled={saving}
              onClick={() => setOpen({ ...open, was: null, typed: cells })}
            >
              Copy
            </button>
          )}
          <button type="submit" class="button primary" disabled={saving}>
            Keep
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/**
 * Follows the typing. While the cells make no card, the last one that they made stays.
 * `read` is the cells that the answer is about.
 */
function usePreview(sheet: Sheet, index: number, cells: Cells) {
  const model = useModel();
  const [preview, setPreview] = useState<Preview & { read: Cells; drawn: boolean }>({
    face: sheet.rows[index]?.face ?? null,
    faults: {},
    elsewhere: [],
    readings: {},
    read: cells,
    drawn: true,
  });

  /** Gives whether the row can be kept. */
  const check = async (wanted = () => true) => {
    const next = await ask(model, "packs.preview", {
      sheet: sheet.name,
      index,
      cells,
    }).catch(
      (error: Error): Preview => ({
        face: null,
        faults: {},
        elsewhere: [error.message],
        readings: {},
      }),
    );
    if (wanted())
      setPreview((old) => ({
        ...next,
        read: cells,
        face: next.face ?? old.face,
        drawn: !!next.face,
      }));
    return !next.elsewhere.length && !Object.keys(next.faults).length;
  };

  useEffect(() => {
    let current = true;
    const timer = setTimeout(() => check(() => current), TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [index, cells]);

  return { ...preview, check };
}
