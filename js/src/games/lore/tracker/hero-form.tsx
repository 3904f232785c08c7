import * as v from "valibot";
import type { HeroSheet, TrackedCompanion, TrackedGame } from "../../../generated/lore";
import { Dial } from "../../../kit/dial";
import { Dialog } from "../../../kit/dialog";
import { Button } from "../pad/look";
import { Sym } from "../symbols";
import { TIMES, TRAITS } from "../terms";
import type { Box } from "./kept-game";
import { Auras, Numbers } from "./parts";

const Aura = v.nullable(v.picklist(TIMES));
const LEVELS = [...TRAITS, "renown"] as const;
const NEW_COMPANION: TrackedCompanion = {
  strength: 1,
  trait: "red",
  requirement: 1,
  boosted_strength: 1,
};

const Fields = v.object({
  levels: v.array(v.nullable(v.number())),
  rest: v.object({
    character: v.string(),
    aura: Aura,
    second_aura: Aura,
    unlocked: v.boolean(),
    companion: v.nullable(
      v.object({
        strength: v.number(),
        trait: v.picklist(TRAITS),
        requirement: v.number(),
        boosted_strength: v.number(),
      }),
    ),
    bonus: v.number(),
  }),
});

export type HeroDraft = v.InferOutput<typeof HeroDraft>;
export const HeroDraft = v.object({
  game: v.string(),
  seat: v.number(),
  ...Fields.entries,
  /** What the form opened with. */
  was: Fields,
  closed: v.optional(v.boolean()),
});

const BLANK = {
  character: "",
  aura: null,
  second_aura: null,
  unlocked: false,
  companion: null,
  bonus: 0,
};

function fieldsOf(sheet?: HeroSheet | null): HeroDraft["was"] {
  return {
    levels: LEVELS.map((level) => sheet?.[level] ?? null),
    rest: v.parse(Fields.entries.rest, sheet ?? BLANK),
  };
}

/** The form for a hero, which goes on from `left` if that was left half filled for the same one. */
export function heroDraft(game: TrackedGame, seat: number, left: HeroDraft | null): HeroDraft {
  if (left?.game === game.id && left.seat === seat) return { ...left, closed: false };
  const was = fieldsOf(game.heroes[seat]?.sheet);
  return { game: game.id, seat, ...was, was };
}

/** Only what was changed in the form, so that it undoes nothing that was entered meanwhile. */
function changesIn(draft: HeroDraft): Partial<HeroSheet> {
  const flat = ({ levels, rest }: HeroDraft["was"]) => [
    ...LEVELS.map((level, at) => [level, levels[at]]),
    ...Object.entries(rest),
  ];
  const before = flat(draft.was).map((field) => JSON.stringify(field));
  return Object.fromEntries(flat(draft).filter((field) => !before.includes(JSON.stringify(field))));
}

interface HeroFormProps {
  box: Box;
  draft: HeroDraft;
  setDraft: (draft: HeroDraft | null) => void;
}

/** Closing it keeps what was entered: in the game if the hero has all four numbers, or as a draft. */
export function HeroForm({ box, draft, setDraft }: HeroFormProps) {
  const { seat, levels, rest } = draft;
  const change = (changes: Partial<HeroDraft["rest"]>) =>
    setDraft({ ...draft, rest: { ...rest, ...changes } });

  function close() {
    const changes = changesIn(draft);
    const [changed, whole] = [Object.keys(changes).length > 0, !levels.includes(null)];
    if (changed && whole) box.changeHero(seat, changes);
    setDraft(changed && !whole ? { ...draft, closed: true } : null);
  }

  return (
    <Dialog title={`${box.game.heroes[seat]?.name}'s hero`} class="box-form" onClose={close}>
      {!box.game.heroes[seat]?.sheet && box.own.characters.length > 0 && (
        <div class="box-cards">
          {box.own.characters.map((card) => (
            <Button key={card.character} onClick={() => setDraft({ ...draft, ...fieldsOf(card) })}>
              {card.character}
            </Button>
          ))}
        </div>
      )}
      <Numbers
        names={[...LEVELS]}
        values={levels}
        least={1}
        rows={3}
        onChange={(levels) => setDraft({ ...draft, levels })}
      />
      <Auras label="Aura" value={rest.aura} onPick={(aura) => change({ aura })} />
      <Auras
        label="Second aura"
        value={rest.second_aura}
        onPick={(second_aura) => change({ second_aura })}
      />
      {rest.second_aura && (
        <label class="box-check">
          <input
            type="checkbox"
            checked={rest.unlocked}
            onChange={() => change({ unlocked: !rest.unlocked })}
          />
          Unlocked at the Merchant
        </label>
      )}
      <Companion box={box} card={rest.companion} onChange={(companion) => change({ companion })} />
      <Dial
        label="Other strength in every duel"
        value={rest.bonus}
        least={-99}
        onChange={(bonus) => change({ bonus })}
      />
      <button type="button" class="button primary" disabled={levels.includes(null)} onClick={close}>
        Keep
      </button>
    </Dialog>
  );
}

/** Until a boost is entered there is none, and a boost never weakens. */
function withStrength(card: TrackedCompanion, strength: number): TrackedCompanion {
  const boosted = card.boosted_strength > Math.max(card.strength, strength);
  return { ...card, strength, boosted_strength: boosted ? card.boosted_strength : strength };
}

interface CompanionProps {
  box: Box;
  card: TrackedCompanion | null;
  onChange: (card: TrackedCompanion | null) => void;
}

function Companion({ box, card, onChange }: CompanionProps) {
  if (!card) {
    return (
      <div class="box-cards">
        <Button onClick={() => onChange(NEW_COMPANION)}>
          <Sym name="companion" /> Add a Companion
        </Button>
        {box.own.companions.map(([name, own]) => (
          <Button key={name} onClick={() => onChange(own)}>
            {name}
          </Button>
        ))}
      </div>
    );
  }
  const dial = (label: string, field: "requirement" | "boosted_strength") => (
    <Dial
      label={label}
      value={card[field]}
      onChange={(value) => onChange({ ...card, [field]: value })}
    />
  );
  return (
    <section class="panel box-companion" aria-label="Companion">
      <Dial
        label="Companion's strength"
        value={card.strength}
        onChange={(strength) => onChange(withStrength(card, strength))}
      />
      <fieldset class="box-choices">
        <legend>The trait that boosts it</legend>
        {TRAITS.map((trait) => (
          <button
            key={trait}
            type="button"
            aria-pressed={trait === card.trait}
            onClick={() => onChange({ ...card, trait })}
          >
            <Sym name={trait} />
          </button>
        ))}
      </fieldset>
      {dial(`Level of ${card.trait} needed`, "requirement")}
      {dial("Boosted strength", "boosted_strength")}
      <Button onClick={() => onChange(null)}>Part ways</Button>
    </section>
  );
}
