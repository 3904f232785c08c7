// The form in which an owner copies the End Game Rewards from their cards.

import * as v from "valibot";
import { DISCARD_CHANGES, useConfirm } from "../../../kit/confirm";
import { Dialog } from "../../../kit/dialog";
import { Button, Tool } from "./look";
import { LONGEST_NAME, MEASURES, type Reward } from "./play";
import { MEASURE_NAMES } from "./scoring";
import type { PackRewards } from "./settings";

type Form = v.InferOutput<typeof Form>;
const Form = v.object({
  name: v.string(),
  points: v.string(),
  most: v.nullable(v.picklist(MEASURES)),
  leaders: v.array(v.string()),
  stand_in: v.boolean(),
});

export type RewardsDraft = v.InferOutput<typeof RewardsDraft>;
export const RewardsDraft = v.object({ forms: v.array(Form), changed: v.boolean() });

export const formsOf = (rewards: Reward[]) =>
  rewards.map((r): Form => ({ ...r, points: String(r.points) }));

interface RewardsDialogProps {
  draft: RewardsDraft;
  /** Null closes the dialog. */
  setDraft: (draft: RewardsDraft | null) => void;
  pack?: PackRewards;
  onSave: (rewards: Reward[]) => void;
}

/** Saving is what confirms a stand-in's values as the owner's own. */
export function RewardsDialog({
  draft: { forms, changed },
  setDraft,
  pack,
  onSave,
}: RewardsDialogProps) {
  const confirm = useConfirm();
  const setForms = (forms: Form[]) => setDraft({ forms, changed: true });
  const change = (index: number, changes: Partial<Form>) =>
    setForms(forms.map((form, at) => (at === index ? { ...form, ...changes } : form)));
  const onClose = async () => (!changed || (await confirm(DISCARD_CHANGES))) && setDraft(null);
  const blank: Form = { name: "", points: "", most: null, leaders: [], stand_in: false };

  function save(event: Event) {
    event.preventDefault();
    onSave(
      forms.map(({ name, points, most, leaders }) => ({
        name: name.trim(),
        points: Number(points),
        most,
        leaders: most ? [] : leaders,
        stand_in: false,
      })),
    );
    setDraft(null);
  }

  return (
    <Dialog title="Your End Game Rewards" class="pad-dialog" onClose={onClose}>
      {forms.some((form) => form.stand_in) && (
        <p class="pad-note">
          <b>These are stand-ins.</b> Make each match its card in your box.
        </p>
      )}
      <form class="pad-reward-forms" onSubmit={save}>
        {forms.map((form, index) => (
          <fieldset key={index} aria-label={`Reward ${index + 1}`}>
            <input
              aria-label="Name"
              placeholder="Name"
              required
              pattern=".*\S.*"
              maxLength={LONGEST_NAME}
              value={form.name}
              onInput={({ currentTarget }) => change(index, { name: currentTarget.value })}
            />
            <Tool
              glyph="remove"
              label={`Remove reward ${index + 1}`}
              onClick={() => setForms(forms.filter((other) => other !== form))}
            />
            <div>
              <input
                aria-label="Points"
                type="number"
                inputMode="numeric"
                required
                min={0}
                max={999}
                value={form.points}
                onInput={({ currentTarget }) => change(index, { points: currentTarget.value })}
              />
              points for
              <select
                aria-label="Measure"
                value={form.most ?? ""}
                onChange={({ currentTarget }) =>
                  change(index, { most: MEASURES.find((m) => m === currentTarget.value) ?? null })
                }
              >
                {MEASURES.map((most) => (
                  <option key={most} value={most}>
                    most {MEASURE_NAMES[most]}
                  </option>
                ))}
                <option value="">whoever we tap</option>
              </select>
            </div>
          </fieldset>
        ))}
        <div class="pad-row">
          <Button onClick={() => setForms([...forms, blank])}>+ Add a reward</Button>
          {pack && (
            <Button onClick={() => setForms(formsOf(pack.rewards))}>
              Take them from {pack.name}
            </Button>
          )}
        </div>
        <button type="submit" class="button primary">
          These match my cards
        </button>
      </form>
    </Dialog>
  );
}
