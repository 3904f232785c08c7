// What an owner sets once: how entry goes, the End Game Rewards and the house rules.

import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog";
import { Button, StandIn, Tool } from "./look";
import { remember, settings } from "./memory";
import { type HouseRules, LONGEST_NAME, MEASURES, type Reward, STAND_INS } from "./play";
import { MEASURE_NAMES } from "./scoring";

/** Rewards are null until they are set. */
export interface Rules {
  rewards: Reward[] | null;
  options: HouseRules;
}

export interface PackRewards {
  name: string;
  rewards: Reward[];
}

export function EntryChoices() {
  const { order, hide_totals } = settings.get();
  return (
    <div class="pad-panel">
      <div class="pad-choice">
        {(["category", "player"] as const).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={order === each}
            onClick={() => remember({ order: each })}
          >
            {each === "player" ? "By player" : "By category"}
          </button>
        ))}
      </div>
      <label class="pad-field">
        Hide the totals until the reveal
        <input
          type="checkbox"
          checked={hide_totals}
          onChange={() => remember({ hide_totals: !hide_totals })}
        />
      </label>
    </div>
  );
}

export function RewardsSummary({
  rewards,
  onChange,
}: {
  rewards: Rules["rewards"];
  onChange: () => void;
}) {
  const listed = rewards?.map(({ name, points }) => `${name}\u00A0${points}`).join(", ");
  return (
    <div class="pad-panel pad-field">
      <p>
        <b>End Game Rewards</b> {rewards?.some((reward) => reward.stand_in) && <StandIn />}
        <small>{rewards ? listed || "None" : "Copy them from your cards, once"}</small>
      </p>
      <Button onClick={onChange}>{rewards ? "Change" : "Set"}</Button>
    </div>
  );
}

const NUMBER_RULES = [
  ["points_per_renown", "Points for each Renown", "Normally 0: it only breaks ties"],
  ["gems_per_point", "Gems that make a point", "Normally 0: gems do not score"],
  ["started_lore_points", "Points for unflipped Lore", "Normally 0: it is unfinished"],
] as const;

interface SettingsProps {
  rules: Rules;
  onOptions: (options: HouseRules) => void;
  onRewards: () => void;
  onClose: () => void;
}

export function SettingsDialog({
  rules: { rewards, options },
  onOptions,
  onRewards,
  onClose,
}: SettingsProps) {
  return (
    <Dialog title="Settings" class="pad-dialog" onClose={onClose}>
      <EntryChoices />
      <RewardsSummary rewards={rewards} onChange={onRewards} />
      <h3>House rules</h3>
      <div class="pad-panel">
        <label class="pad-field">
          <p>
            A split reward <small>5 points between two</small>
          </p>
          <select
            value={options.split_rewards}
            onChange={({ currentTarget: { value } }) =>
              onOptions({ ...options, split_rewards: value as HouseRules["split_rewards"] })
            }
          >
            <option value="exact">Exact: 2.5</option>
            <option value="down">Round down: 2</option>
            <option value="up">Round up: 3</option>
          </select>
        </label>
        {NUMBER_RULES.map(([rule, name, usual]) => (
          <label key={rule} class="pad-field">
            <p>
              {name} <small>{usual}</small>
            </p>
            <input
              type="number"
              inputMode="numeric"
              min={0}
              max={99}
              defaultValue={String(options[rule])}
              onInput={({ currentTarget: box }) =>
                box.reportValidity() && onOptions({ ...options, [rule]: Number(box.value) })
              }
            />
          </label>
        ))}
      </div>
      <small class="faded">
        Icons from game-icons.net (CC BY 3.0). Headings in Cinzel (SIL OFL).
      </small>
    </Dialog>
  );
}

interface RewardsDialogProps {
  rewards: Rules["rewards"];
  pack?: PackRewards;
  onSave: (rewards: Reward[]) => void;
  onClose: () => void;
}

type Form = Omit<Reward, "points"> & { points: string };

const formsOf = (rewards: Reward[]) =>
  rewards.map((r): Form => ({ ...r, points: String(r.points) }));

/** Saving is what confirms a stand-in's values as the owner's own. */
export function RewardsDialog({ rewards, pack, onSave, onClose }: RewardsDialogProps) {
  const [forms, setForms] = useState(formsOf(rewards ?? STAND_INS));
  const change = (index: number, changes: Partial<Form>) =>
    setForms((now) => now.map((form, at) => (at === index ? { ...form, ...changes } : form)));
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
