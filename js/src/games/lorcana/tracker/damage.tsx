import location from "icon:castle";
import character from "icon:meeple";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import type { Kind, TrackedCard, TrackedSide } from "../../../generated/lorcana";
import { useConfirm } from "../../../kit/confirm";
import { Dialog } from "../../../kit/dialog";
import { Icon } from "../../../kit/icon";
import { useDraft } from "../../../kit/storage";
import type { Enter } from "./taps";

export const KINDS = { character, location };
const EXITS = { deck: "Out of cards", concession: "Concede" };
const NewCard = v.object({ name: v.string(), willpower: v.string() });

interface DamageSheetProps {
  seat: number;
  side: TrackedSide;
  /** The ways in which this side can drop out of the game. */
  exits: (keyof typeof EXITS)[];
  enter: Enter;
  onClose: () => void;
}

export function DamageSheet({ seat, side, exits, enter, onClose }: DamageSheetProps) {
  const confirm = useConfirm();
  const [draft, setDraft] = useDraft(`lorcana-tracker:card:${side.name}`, NewCard);
  const { name, willpower } = draft ?? { name: "", willpower: "" };
  const next = useRef<HTMLSelectElement>(null);
  const track = (kind: Kind) => {
    enter({ type: "track", seat, kind, name, willpower: Number(willpower) || null });
    setDraft(null);
  };
  /** It asks first, since these buttons move whenever a card is added or removed. */
  async function dropOut(why: keyof typeof EXITS) {
    const text = `${side.name} will lose this game.`;
    if (!(await confirm({ title: `${EXITS[why]}?`, text, yes: "Drop out", no: "Play on" }))) return;
    onClose();
    enter({ type: "out", seat, why });
  }
  return (
    <Dialog title={side.name} onClose={onClose}>
      {side.cards.map((card) => (
        <DamageCounter key={card.number} card={card} enter={enter} />
      ))}
      <div class="tracker-pairs">
        <input
          aria-label="Card's name"
          placeholder="Name (optional)"
          maxLength={40}
          value={name}
          onInput={(event) => setDraft({ name: event.currentTarget.value, willpower })}
          enterKeyHint="next"
          onKeyDown={({ key }) => key === "Enter" && next.current?.focus()}
        />
        <select
          ref={next}
          aria-label="Willpower"
          value={willpower}
          onChange={(event) => setDraft({ name, willpower: event.currentTarget.value })}
        >
          <option value="">Willpower?</option>
          {Array.from({ length: 20 }, (_, below) => (
            <option key={below}>{below + 1}</option>
          ))}
        </select>
        {Object.entries(KINDS).map(([kind, path]) => (
          <button
            key={kind}
            type="button"
            class="button primary"
            onClick={() => track(kind as Kind)}
          >
            <Icon path={path} /> Add {kind}
          </button>
        ))}
        {exits.map((why) => (
          <button key={why} type="button" class="button" onClick={() => dropOut(why)}>
            {EXITS[why]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function DamageCounter({ card, enter }: { card: TrackedCard; enter: Enter }) {
  const button = (label: string, sign: string, by?: number) => (
    <button
      type="button"
      class="button round"
      data-repeats={by}
      aria-label={`${label} ${card.name}`}
      disabled={card.damage + (by ?? 0) < 0}
      onClick={() =>
        enter(
          by ? { type: "damage", card: card.number, by } : { type: "remove", card: card.number },
        )
      }
    >
      {sign}
    </button>
  );
  return (
    <div class="tracker-damage">
      <span>
        <Icon path={KINDS[card.kind]} label={card.kind} /> {card.name}
        {card.lethal && <strong>Banish it</strong>}
      </span>
      {button("Heal", "−", -1)}
      <output aria-label={`Damage on ${card.name}`}>
        {card.damage}
        {card.willpower && <small>/{card.willpower}</small>}
      </output>
      {button("Damage", "+", 1)}
      {button("Remove", "×")}
    </div>
  );
}
