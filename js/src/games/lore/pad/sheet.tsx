import "./sheet.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../kit/icon";
import { focusIsLost } from "../../../kit/keyboard";
import { Dock } from "./dock";
import { chipsOf, type Draft, type Field, fieldsOf, goTo, holdsCards, readSum } from "./draft";
import { Glyph, ROWS, Tool } from "./look";
import { remember, settings } from "./memory";
import { blankTally, type HouseRules, type Tally } from "./play";
import { ownLines } from "./scoring";
import { pointsOf } from "./standings";

export type Edit = (change: (draft: Draft) => Draft) => void;

export interface Editing {
  draft: Draft;
  edit: Edit;
}

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The score sheet, with the keys that fill it in. */
export function Sheet({ draft, edit }: Editing) {
  const { play, at } = draft;
  const { order, hide_totals } = settings.get();
  const fields = fieldsOf(play, at.field);
  const sheet = useRef<HTMLDivElement>(null);
  const find = (selector: string) => sheet.current?.querySelector<HTMLElement>(selector);
  const focusCell = () => find("[aria-current]")?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    const [cell, paper] = [find("[aria-current]"), find(".pad-paper")];
    if (!cell || !paper) return;
    if (paper.matches(":has(td :focus)")) focusCell();
    // Not scrollIntoView, which would also move a notebook, and the keys with it.
    const row = cell.closest("tr") as HTMLElement;
    const lowest = row.offsetTop - (find("thead")?.offsetHeight ?? 0);
    const highest = row.offsetTop + row.offsetHeight + 4 - paper.clientHeight;
    paper.scrollTop = Math.min(lowest, Math.max(highest, paper.scrollTop));
  }, [at.field, at.seat]);

  const hadFocus = sheet.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus && focusIsLost()) focusCell();
  });

  function onKeyDown(event: KeyboardEvent) {
    const typing = event.target instanceof HTMLInputElement;
    const [down, across] = ARROWS[event.key] ?? [];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const editing = typing && (movesCaret(event) || !readSum(draft.typed, at.field));
    if (down !== undefined && across !== undefined && !editing) {
      if (!typing) focusCell();
      const field = fields[fields.indexOf(at.field) + down] ?? at.field;
      const seat = play.players[at.seat + across] ? at.seat + across : at.seat;
      edit((now) => goTo(now, { field, seat }));
      event.preventDefault();
    } else if (!typing && /^[\d+-]$/.test(event.key)) {
      find("input")?.focus({ preventScroll: true }); // In time for it to receive this very key.
    }
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls in it
    <div class="pad-sheet" ref={sheet} onKeyDown={onKeyDown}>
      <div class="pad-paper">
        <table aria-label="Score sheet">
          <thead>
            <tr>
              <td>
                <div>
                  <Tool
                    glyph={hide_totals ? "hidden" : "shown"}
                    label="Hide the totals"
                    pressed={hide_totals}
                    onClick={() => remember({ hide_totals: !hide_totals })}
                  />
                  <Tool
                    glyph={order}
                    label={order === "player" ? "Go category by category" : "Go player by player"}
                    onClick={() => remember({ order: order === "player" ? "category" : "player" })}
                  />
                </div>
              </td>
              {play.players.map(({ tally, colour }, seat) => (
                <th key={colour} scope="col" data-colour={colour} data-now={seat === at.seat}>
                  <div>
                    <span>{tally.name}</span>
                    <b>
                      {hide_totals ? (
                        <Glyph name="hidden" />
                      ) : (
                        pointsOf(ownLines(tally, play.options))
                      )}
                    </b>
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {fields.map((field) => (
              <tr key={field} data-now={field === at.field}>
                <th scope="row">
                  <div>
                    <span class="pad-badge" style={{ background: ROWS[field].colour }}>
                      <Icon path={ROWS[field].icon} />
                    </span>
                    {ROWS[field].name}
                  </div>
                </th>
                {play.players.map(({ tally, colour }, seat) => {
                  const here = field === at.field && seat === at.seat;
                  const { value, working } = entry(tally, field, play.options);
                  return (
                    <td key={colour} data-colour={colour}>
                      <button
                        type="button"
                        aria-current={here || undefined}
                        data-focus={here || undefined}
                        tabIndex={here ? 0 : -1}
                        onClick={() => edit((now) => goTo(now, { field, seat }))}
                      >
                        <span class="unseen">{`${tally.name}, ${ROWS[field].name}:${value ? "" : " none"}`}</span>
                        <b>{value}</b>
                        {working && <small>{working}</small>}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {readBack(draft)}
      </p>
      <Dock draft={draft} edit={edit} />
    </div>
  );
}

/** The cell that was last filled in, for a screen reader, since the keys have moved on from it. */
function readBack({ past, play }: Draft): string {
  const { field, seat } = past.at(-1)?.at ?? {};
  const tally = play.players[seat ?? -1]?.tally;
  if (!field || !tally) return "";
  const { value } = entry(tally, field, play.options);
  return `${tally.name} has ${value || "nothing"} for ${ROWS[field].name}.`;
}

/** Whether an arrow in the box has text to move through. */
function movesCaret({ key, target }: KeyboardEvent): boolean {
  const { selectionStart, selectionEnd, value } = target as HTMLInputElement;
  return key === "ArrowLeft"
    ? selectionEnd !== 0
    : key === "ArrowRight" && selectionStart !== value.length;
}

/** What a cell shows: its points over their sum, or the bare count if that scores nothing. */
function entry(tally: Tally, field: Field, rules: HouseRules) {
  const chips = chipsOf(tally, field);
  const alone = { ...blankTally(tally.name), [field]: tally[field] };
  const line = ownLines(alone, rules).find(({ points }) => points);
  if (chips.length === 0) return { value: "", working: "" };
  if (!line && !holdsCards(field)) return { value: String(chips[0]), working: "" };
  const value = String(line?.points ?? 0);
  const working = holdsCards(field) ? chips.join("+") : (line?.working ?? "");
  return { value, working: working === value ? "" : working };
}
