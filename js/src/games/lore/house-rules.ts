import type { Option } from "../../table/options";

export const HOUSE_RULES: Option[] = [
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
