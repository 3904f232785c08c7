// The pad in a notebook cell, which tells Python of every change.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SheetSnapshot } from "../../../generated/lore";
import { useAsk, useSnapshot } from "../../../kit/kernel";
import { type Stored, useStorage } from "../../../kit/storage";
import { type Draft, draftOf } from "./draft";
import { findPlay, type Sheets, storedSheets } from "./memory";
import { Pad } from "./pad";
import { newId, type Play } from "./play";

export function NotebookPad() {
  useStorage();
  const { rewards, options, key, fills, play, author } = useSnapshot("sheet") as SheetSnapshot;
  const ask = useAsk();
  const [me] = useState(newId);
  const [, redraw] = useState({});
  const sheets = useMemo<Sheets>(() => {
    const held = () => heldSlot(() => redraw({}));
    return fills ? { own: held(), correction: held() } : storedSheets(key);
  }, [fills, key]);

  /** The play that Python is known to have. */
  const agreed = useRef<Play | null>(null);
  useMemo(() => {
    if (!fills || author === me) return;
    // Python keeps no date.
    const known = play && (agreed.current?.id === play.id ? agreed.current : findPlay(play.id));
    agreed.current = play ? { ...play, date: known?.date ?? new Date().toISOString() } : null;
    sheets.own.set(agreed.current && draftOf(agreed.current));
  }, [fills, play]);

  const current = sheets.own.get()?.play ?? null;
  useEffect(() => {
    if (current === agreed.current) return;
    agreed.current = current;
    ask("sheet.edit", { play: current, author: me, fills });
  }, [current]);

  const given = { ...(rewards && { rewards }), ...(options && { options }) };
  return (
    <div class="pad-in-cell">
      <Pad
        key={`${fills} ${key}`}
        name={key}
        sheets={sheets}
        given={fills || rewards || options ? given : undefined}
      />
    </div>
  );
}

function heldSlot(changed: () => void): Stored<Draft | null> {
  let held: Draft | null = null;
  return {
    get: () => held,
    set(draft) {
      held = draft;
      changed();
    },
  };
}
