import * as v from "valibot";
import type { TrackedFoe } from "../../../generated/lore";
import { Dialog } from "../../../kit/dialog";
import { LONGEST_NAME } from "../pad/play";
import { Sym, TraitChip } from "../symbols";
import { TRAITS } from "../terms";
import type { Box } from "./kept-game";
import { Auras, Numbers } from "./parts";

export type FoeDraft = v.InferOutput<typeof FoeDraft>;
export const FoeDraft = v.object({
  name: v.string(),
  strengths: v.array(v.nullable(v.number())),
  quest: v.boolean(),
  /** Put away half entered, to be gone on with at the next duel. */
  closed: v.optional(v.boolean()),
});
export const NEW_FOE: FoeDraft = { name: "", strengths: [null, null, null], quest: false };

export const foeName = ({ name, quest }: TrackedFoe) =>
  name || (quest ? "Quest Monster" : "Monster");

export function FoeNumbers({ foe }: { foe: TrackedFoe }) {
  return (
    <span class="box-foe-numbers">
      {TRAITS.map((trait, at) => (
        <TraitChip key={trait} trait={trait} value={foe.strengths[at] ?? 0} />
      ))}
      {foe.aura && <Sym name={foe.aura} />}
    </span>
  );
}

interface FoeFormProps {
  box: Box;
  draft: FoeDraft;
  setDraft: (draft: FoeDraft | null) => void;
}

export function FoeForm({ box, draft, setDraft }: FoeFormProps) {
  const { foes } = box.game;
  const { name, strengths, quest } = draft;
  function challenge(foe: TrackedFoe) {
    box.enter({ type: "challenge", foe });
    setDraft(null);
  }
  return (
    <Dialog
      title="Which Monster?"
      class="box-form"
      onClose={() => setDraft({ ...draft, closed: true })}
    >
      {foes.length > 0 && (
        <section class="box-foes" aria-label="Known Monsters">
          {foes.map((foe) => (
            <button key={JSON.stringify(foe)} type="button" onClick={() => challenge(foe)}>
              <b>
                {foe.quest && <Sym name="quest" />} {foeName(foe)}
              </b>
              <FoeNumbers foe={foe} />
            </button>
          ))}
        </section>
      )}
      <div class="box-foe-name">
        <input
          aria-label="The Monster's name"
          placeholder="Name, if you like"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={({ currentTarget }) => setDraft({ ...draft, name: currentTarget.value })}
        />
        <label class="box-check">
          <input
            type="checkbox"
            checked={quest}
            onChange={() => setDraft({ ...draft, quest: !quest })}
          />
          Monster Quest
        </label>
      </div>
      <Numbers
        names={TRAITS}
        values={strengths}
        least={0}
        rows={4}
        onChange={(typed) => setDraft({ ...draft, strengths: typed })}
      />
      <Auras
        label="Then its aura"
        disabled={strengths.includes(null)}
        onPick={(aura) => challenge({ name: name.trim(), strengths, quest, aura } as TrackedFoe)}
      />
    </Dialog>
  );
}
