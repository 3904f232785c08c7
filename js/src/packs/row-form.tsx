import "./row-form.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useConfirm } from "../kit/confirm";
import { Dialog } from "../kit/dialog";
import { ask, useModel } from "../kit/kernel";
import { Card } from "../lore/card";
import { CellInput } from "./cell-input";
import { type Cells, type Change, type Desk, type Preview, type Sheet, STAND_IN } from "./types";

const TYPING_PAUSE_MS = 120;
const LEAVE = {
  title: "Leave without keeping your changes?",
  text: "What you have typed will be lost.",
  yes: "Discard them",
  no: "Go on editing",
};

interface RowFormProps {
  desk: Desk;
  sheet: Sheet;
  /** One past the last row for a new one. */
  index: number;
  change: Change;
  onClose: () => void;
}

export function RowForm({ desk, sheet, index: first, change, onClose }: RowFormProps) {
  const [index, setIndex] = useState(first);
  const row = sheet.rows[index];
  const [start] = useState(row?.cells ?? sheet.blank);
  const [cells, setCells] = useState(start);
  const confirm = useConfirm();
  const [saving, setSaving] = useState(false);
  const { face, faults, elsewhere, drawn, check } = usePreview(sheet, index, cells);

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const name = row ? null : form.current?.querySelector<HTMLInputElement>("[aria-label=name]");
    name?.focus();
    name?.select();
  }, [index]);

  const put = async (cells: Cells | null) => {
    if (row && cells === start) return onClose();
    setSaving(true);
    // The answer on show may be a keystroke old.
    if (!cells || (await check())) {
      await change("put", { sheet: sheet.name, index, cells });
      onClose();
    } else {
      requestAnimationFrame(() =>
        form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(),
      );
    }
    setSaving(false);
  };
  const leave = async () => (cells === start || (await confirm(LEAVE))) && onClose();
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
        <div class="row-cells">
          {sheet.columns.map((column) => (
            <CellInput
              key={column.heading}
              desk={desk}
              column={column}
              value={cells[column.heading] ?? ""}
              fault={faults[column.heading]}
              onInput={(value) => setCells((old) => ({ ...old, [column.heading]: value }))}
            />
          ))}
          {row?.cells[STAND_IN] && cells === start && (
            <button type="button" class="button" onClick={() => put({ ...cells, [STAND_IN]: "" })}>
              Mine is the same: not a stand-in
            </button>
          )}
        </div>
        <footer>
          <p class="fault" role="status">
            {elsewhere.join("\n")}
          </p>
          {row && sheet.rows.length > 1 && (
            <button type="button" class="button" disabled={saving} onClick={() => put(null)}>
              Remove
            </button>
          )}
          {row && sheet.room && (
            <button type="button" class="button" onClick={() => setIndex(sheet.rows.length)}>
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

/** Follows the typing. While the cells make no card, the last one that they made stays. */
function usePreview(sheet: Sheet, index: number, cells: Cells) {
  const model = useModel();
  const [preview, setPreview] = useState<Preview & { drawn: boolean }>({
    face: sheet.rows[index]?.face ?? null,
    faults: {},
    elsewhere: [],
    drawn: true,
  });

  /** Gives whether the row can be kept. */
  const check = async (wanted = () => true) => {
    const next = await ask<Preview>(model, "packs.preview", {
      sheet: sheet.name,
      index,
      cells,
    }).catch((error: Error): Preview => ({ face: null, faults: {}, elsewhere: [error.message] }));
    if (wanted())
      setPreview((old) => ({ ...next, face: next.face ?? old.face, drawn: !!next.face }));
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
