// The keys under the sheet. They never move, so a thumb learns where they are.

import "./dock.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../kit/icon";
import {
  addLoreCard,
  chipsAt,
  finishLore,
  hasLore,
  holdsCards,
  isLore,
  next,
  playerAt,
  press,
  readSum,
  removeChip,
  removeLoreCard,
  settle,
  undo,
} from "./draft";
import { Cube, Glyph, ROWS } from "./look";
import { remember, settings } from "./memory";
import type { Editing } from "./sheet";

const VALUES = Array.from({ length: 15 }, (_, at) => at + 1);
const DIGITS = [..."1234567890+"];

export function Dock(editing: Editing) {
  const cubes = settings.get().lore_by_cubes && isLore(editing.draft.at.field);
  return cubes ? <CubeKeys {...editing} /> : <ValueKeys {...editing} />;
}

function ValueKeys({ draft, edit }: Editing) {
  const { order } = settings.get();
  const { at, typed } = draft;
  const { tally, colour } = playerAt(draft);
  const chips = chipsAt(draft);
  const cell = `${at.field} ${at.seat}`;
  const [digitsFor, setDigitsFor] = useState(typed && cell);
  const digits = digitsFor === cell;
  const unreadable = !readSum(typed, at.field);
  const fault = unreadable && !typed.endsWith("-");
  /** Whether anything has been typed since the box got the focus. If not, Tab just passes by. */
  const entering = useRef(false);

  const goOn = () => unreadable || edit((now) => next(now, order));
  const type = (change: (typed: string) => string) =>
    edit((before) => {
      const now = { ...before, typed: change(before.typed) };
      const endsCard = holdsCards(now.at.field) && now.typed.endsWith("+");
      return endsCard && readSum(now.typed, now.at.field) ? settle(now) : now;
    });

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (event.repeat) return; // A key that is held would run through the cells, or the cards.
    if (key === "Enter" || (key === "Tab" && !event.shiftKey && entering.current)) {
      event.preventDefault();
      goOn();
    } else if (key === "Backspace" && !typed && chips.length) {
      edit((now) => removeChip(now, chips.length - 1));
    }
  }

  return (
    <section class="pad-dock" data-colour={colour} aria-label="Keys">
      <header>
        <Icon path={ROWS[at.field].icon} />
        <p aria-live="polite" aria-atomic="true">
          <b>
            <span>{tally.name}</span> · {ROWS[at.field].name}
          </b>
          <small data-fault={fault}>
            {fault ? "Use whole numbers up to 999, as in 8+5+3" : ROWS[at.field].hint}
          </small>
        </p>
        {isLore(at.field) && (
          <button type="button" class="button" onClick={() => remember({ lore_by_cubes: true })}>
            By cubes
          </button>
        )}
      </header>
      <Tray count={chips.length}>
        {chips.map((value, index) => (
          <Chip
            key={index}
            label={String(value)}
            onRemove={() => edit((now) => removeChip(now, index))}
          >
            {value}
          </Chip>
        ))}
        <input
          aria-label="Type the points"
          aria-invalid={fault}
          placeholder={`${chips.length ? "" : "Tap a key, "}or type${holdsCards(at.field) ? " 8+5+3" : ""}`}
          inputMode={digits ? "none" : "tel"}
          enterKeyHint="next"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget: { value } }) => {
            entering.current = true;
            type(() => value);
          }}
          onBlur={() => (entering.current = false)}
          onKeyDown={onKeyDown}
        />
      </Tray>
      {digits ? (
        <div class="pad-keys" data-repeats>
          {[...DIGITS, ...(at.field === "other" ? ["-"] : [])].map((digit) => (
            <Key key={digit} onClick={() => type((so) => so + digit)}>
              {digit.replace("-", "−")}
            </Key>
          ))}
          <Key label="Erase" kind="pad-erase" onClick={() => type((so) => so.slice(0, -1))}>
            <Glyph name="erase" />
          </Key>
        </div>
      ) : (
        <div class="pad-keys" data-repeats>
          {VALUES.map((value) => (
            <Key key={value} onClick={() => edit((now) => press(now, value, order))}>
              {value}
            </Key>
          ))}
        </div>
      )}
      <footer data-repeats>
        <Undo can={draft.past.length > 0 || typed !== ""} onClick={() => edit(undo)} />
        <Key
          kind="pad-word"
          onClick={() => {
            if (digits) edit(settle);
            setDigitsFor(digits ? "" : cell);
          }}
        >
          {digits ? "1–15" : at.field === "other" ? "16+ −" : "16+"}
        </Key>
        <Key kind="pad-next" onClick={goOn}>
          {chips.length || typed ? "Next" : "None"} <Glyph name="next" />
        </Key>
      </footer>
    </section>
  );
}

/** Lore as it lies on the board: two cubes a card, for the whole table at once. */
function CubeKeys({ draft, edit }: Editing) {
  const { players } = draft.play;
  const [starter, setStarter] = useState<number | null>(null);
  const cube = (seat: number | null) => {
    const player = players[seat ?? -1];
    return player ? <Cube colour={player.colour} /> : <span class="pad-no-cube" />;
  };
  const name = (seat: number | null) => players[seat ?? -1]?.tally.name ?? "nobody";

  const afresh = draft.lore.length === 0 && hasLore(draft.play);

  function tap(seat: number | null) {
    if (starter !== null) edit((now) => addLoreCard(now, { starter, flipper: seat }));
    setStarter(starter === null ? seat : null);
  }

  return (
    <section class="pad-dock" aria-label="Keys">
      <header>
        <p aria-live="polite" aria-atomic="true">
          <b>Lore card {draft.lore.length + 1}</b>
          <small>
            {starter !== null
              ? "Now its second, even if the same"
              : afresh
                ? "Tap its first cube, to count all Lore afresh"
                : "Tap its first cube"}
          </small>
        </p>
        <button type="button" class="button" onClick={() => remember({ lore_by_cubes: false })}>
          By counts
        </button>
      </header>
      <Tray count={2 * draft.lore.length + Number(starter !== null)}>
        {draft.lore.map((card, index) => (
          <Chip
            key={index}
            label={`the card of ${name(card.starter)} and ${name(card.flipper)}`}
            onRemove={() => edit((now) => removeLoreCard(now, index))}
          >
            {cube(card.starter)}
            {cube(card.flipper)}
          </Chip>
        ))}
        {starter !== null && (
          <span class="pad-chip pad-half">
            {cube(starter)}
            {cube(null)}
          </span>
        )}
      </Tray>
      <div class="pad-keys pad-cube-keys" data-repeats>
        {players.map(({ colour }, seat) => (
          <Key key={colour} onClick={() => tap(seat)}>
            {cube(seat)} <span>{name(seat)}</span>
          </Key>
        ))}
      </div>
      <footer data-repeats>
        <Undo
          can={draft.past.length > 0 || starter !== null}
          onClick={() => (starter === null ? edit(undo) : setStarter(null))}
        />
        {starter === null ? (
          <Key
            key="done"
            kind="pad-next pad-wide"
            onClick={() => edit((now) => finishLore(now, settings.get().order))}
          >
            No more Lore <Glyph name="next" />
          </Key>
        ) : (
          <Key key="unflipped" kind="pad-word pad-wide" onClick={() => tap(null)}>
            Never flipped
          </Key>
        )}
      </footer>
    </section>
  );
}

/** A row of chips, which keeps the newest in sight. */
function Tray({ count, children }: { count: number; children: ComponentChildren }) {
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tray.current?.scrollTo({ left: tray.current.scrollWidth }), [count]);
  return (
    <div class="pad-tray" ref={tray}>
      {children}
    </div>
  );
}

function Chip(props: { label: string; onRemove: () => void; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class="pad-chip"
      aria-label={`Remove ${props.label}`}
      onClick={props.onRemove}
    >
      {props.children}
      <Glyph name="remove" />
    </button>
  );
}

interface KeyProps {
  kind?: string;
  label?: string;
  onClick: () => void;
  children: ComponentChildren;
}

function Key({ kind = "", label, onClick, children }: KeyProps) {
  return (
    <button type="button" class={`pad-key ${kind}`} aria-label={label} onClick={onClick}>
      {children}
    </button>
  );
}

function Undo({ can, onClick }: { can: boolean; onClick: () => void }) {
  return (
    <button
      type="button"
      class="pad-key pad-word"
      aria-label="Undo"
      aria-disabled={!can}
      onClick={onClick}
    >
      <Glyph name="undo" />
    </button>
  );
}
