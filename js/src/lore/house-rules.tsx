export const USUAL_RULES = {
  face_down: false,
  points_per_renown: 0,
  gems_per_point: 0,
  split_rewards: "exact",
  started_lore_points: 0,
};

export type Rules = typeof USUAL_RULES;

const CHOICES: [keyof Rules, string, [Rules[keyof Rules], string][]][] = [
  [
    "face_down",
    "Quests, Companions and Monsters",
    [
      [false, "Face up"],
      [true, "Face down (harder)"],
    ],
  ],
  [
    "points_per_renown",
    "Renown",
    [
      [0, "Only breaks ties"],
      [1, "1 point each"],
      [2, "2 points each"],
    ],
  ],
  [
    "gems_per_point",
    "Leftover gems",
    [
      [0, "Score nothing"],
      [5, "1 point for 5"],
      [3, "1 point for 3"],
      [1, "1 point each"],
    ],
  ],
  [
    "split_rewards",
    "An odd reward split two ways",
    [
      ["exact", "Exact halves"],
      ["down", "Round down"],
      ["up", "Round up"],
    ],
  ],
  [
    "started_lore_points",
    "A Lore card never flipped",
    [
      [0, "Scores nothing"],
      [3, "3 to its starter"],
    ],
  ],
];

export function HouseRules({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Rules) => void;
}) {
  return (
    <details class="house-rules panel">
      <summary>Variants and house rules</summary>
      {CHOICES.map(([rule, label, options]) => (
        <label key={rule}>
          {label}
          <select
            value={String(rules[rule])}
            onChange={(event) =>
              onChange({ ...rules, [rule]: options[event.currentTarget.selectedIndex]?.[0] })
            }
          >
            {options.map(([value, words]) => (
              <option key={words} value={String(value)}>
                {words}
              </option>
            ))}
          </select>
        </label>
      ))}
    </details>
  );
}
