// What an owner sets once: how entry goes, the End Game Rewards and the house rules.

import { Dialog } from "../../../kit/dialog";
import { Button, StandIn } from "./look";
import { remember, settings } from "./memory";
import type { HouseRules, Reward } from "./play";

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
