import { useState } from "preact/hooks";
import type { EditorSnapshot, Sheet, SheetRow } from "../../../generated/lore";
import { Confirmations } from "../../../kit/confirm";
import { useDraft } from "../../../kit/storage";
import { Card } from "../card";
import type { Change } from "./changes";
import { STAND_IN } from "./changes";
import { OpenRow } from "./open-row";
import { RowForm } from "./row-form";

/** A tab for each sheet, and the open one laid out as cards. */
export function Decks({ editor, change }: { editor: EditorSnapshot; change: Change }) {
  const [editing, setEditing] = useDraft("card", OpenRow);
  const [open, setOpen] = useState(editing?.sheet ?? "monsters");
  const sheet = editor.sheets.find(({ name }) => name === open);
  if (!sheet) return null;
  const edit = (index: number) =>
    setEditing({ sheet: open, index, was: sheet.rows[index]?.cells ?? null, typed: null });
  const standIns = sheet.rows.filter((row) => row.cells[STAND_IN]).length;

  return (
    <>
      <nav class="packs-tabs" aria-label="Decks">
        {editor.sheets.map(({ name, rows }) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={name === open}
            onClick={() => setOpen(name)}
          >
            {name} <small>{rows.length}</small>
          </button>
        ))}
      </nav>
      <div class="packs-deck">
        {sheet.room && (
          <button type="button" class="packs-add" onClick={() => edit(sheet.rows.length)}>
            <span aria-hidden>+</span> {sheet.cards ? "New card" : "Add one"}
          </button>
        )}
        {sheet.rows.map((row, index) => (
          <button key={`${open} ${index}`} type="button" onClick={() => edit(index)}>
            <span class="unseen">Edit </span>
            {row.face ? <Card face={row.face} /> : <Tile sheet={sheet} row={row} />}
            <small class={row.cells[STAND_IN] ? "faded" : "packs-own"}>
              {row.cells[STAND_IN] ? "stand-in" : "✓ yours"}
              {row.by_hand && ", by hand"}
            </small>
          </button>
        ))}
      </div>
      {sheet.cards && standIns > 0 && standIns < sheet.rows.length && (
        <button
          type="button"
          class="button packs-drop"
          onClick={() => change("drop_stand_ins", { sheet: open })}
        >
          Remove the stand-ins from this deck
        </button>
      )}
      {editing && (
        // Of its own, so that a question goes when the form does.
        <Confirmations>
          <RowForm {...{ editor, sheet, change }} open={editing} setOpen={setEditing} />
        </Confirmations>
      )}
    </>
  );
}

/** A die's face, an Action slot or the limits: a row that is not a card. */
function Tile({ sheet, row }: { sheet: Sheet; row: SheetRow }) {
  return (
    <span class="panel packs-tile">
      {sheet.columns.map(({ heading }) => (
        <span key={heading}>
          <small class="faded">{heading}</small> <b>{row.cells[heading] ?? "none"}</b>
        </span>
      ))}
    </span>
  );
}
