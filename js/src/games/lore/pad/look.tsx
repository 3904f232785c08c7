// The pad's pictures and small parts.

import book from "icon:book-cover";
import card from "icon:card-random";
import gem from "icon:cut-diamond";
import steps from "icon:footsteps";
import grail from "icon:holy-grail";
import skull from "icon:horned-skull";
import laurels from "icon:laurels";
import quill from "icon:quill-ink";
import medal from "icon:ribbon-medal";
import scroll from "icon:scroll-unfurled";
import hands from "icon:shaking-hands";
import type { ComponentChildren } from "preact";
import type { Category } from "../../../generated/lore";
import type { Field } from "./draft";
import type { Colour, Measure } from "./play";

export const CATEGORIES: Record<Category, { name: string; icon: string; colour: string }> = {
  lore: { name: "Lore", icon: book, colour: "#7449b0" },
  quests: { name: "Quests", icon: scroll, colour: "#14756f" },
  monsters: { name: "Monsters", icon: skull, colour: "#b13d52" },
  relics: { name: "Relics", icon: grail, colour: "#a35a0c" },
  other: { name: "Other", icon: card, colour: "#5d6675" },
  rewards: { name: "Rewards", icon: medal, colour: "#2d5fa0" },
};

const row = (category: Category, name: string, hint: string, icon = CATEGORIES[category].icon) => ({
  name,
  hint,
  icon,
  colour: CATEGORIES[category].colour,
});

export const ROWS: Record<Field, ReturnType<typeof row>> = {
  lore_solo: row("lore", "Lore alone", "Cards completed alone?"),
  lore_shared: row("lore", "Lore shared", "Cards shared with another?", hands),
  lore_started: row("lore", "Lore started", "Cards never flipped?", quill),
  quests: row("quests", "Quests", "Tap the points of each one completed"),
  quest_steps: row("quests", "Quest steps", "Steps done on unfinished Quests?", steps),
  monsters: row("monsters", "Monsters", "Tap the points of each Monster"),
  relics: row("relics", "Relics", "Tap the points of each Relic kept"),
  other: row("other", "Other", "Points from any other card?"),
  gems: row("other", "Gems", "How many gems are left?", gem),
  renown: row("other", "Renown", "How much? It breaks ties", laurels),
};

export const measureIcon = (most: Measure | null) =>
  most ? ROWS[most === "lore" ? "lore_solo" : most].icon : medal;

export const dayOf = (date: string) =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" });

export const CUBES: Record<Colour, string> = {
  red: "#d23b31",
  blue: "#2f72cf",
  green: "#2f9a4e",
  yellow: "#f0bd22",
};

/** A wooden cube on a 24 by 24 square: its outline, its lit top and its shaded side. */
export const CUBE = {
  body: "M12 1l10 5.5v11L12 23 2 17.5v-11z",
  top: "M12 1l10 5.5L12 12 2 6.5z",
  side: "M12 12l10-5.5v11L12 23z",
};

export function Cube({ colour }: { colour: Colour }) {
  return (
    <svg class="pad-cube" viewBox="0 0 24 24" aria-hidden="true">
      <path d={CUBE.body} fill={CUBES[colour]} />
      <path d={CUBE.top} fill="#fff5" />
      <path d={CUBE.side} fill="#0004" />
    </svg>
  );
}

const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0";
const GLYPHS = {
  shown: EYE,
  hidden: `${EYE}M4 21L20 3`,
  category: "M4 6h16L4 17h16m-3-3l3 3-3 3",
  player: "M6 4v16L17 4v16m-3-3l3 3 3-3",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6",
  remove: "M6 6l12 12M18 6L6 18",
  history: "M3 12a9 9 0 1 0 3-6.7L3 8m0-5v5h5m4-1v5l4 2",
  settings: "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="pad-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

interface ToolProps {
  glyph: keyof typeof GLYPHS;
  label: string;
  pressed?: boolean;
  onClick: () => void;
}

/** A button that is only a picture. */
export function Tool({ glyph, label, pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="pad-tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </button>
  );
}

interface ButtonProps {
  primary?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ primary, onClick, children }: ButtonProps) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {children}
    </button>
  );
}

/** A page that scrolls, over buttons that stay under the thumb. */
export function Screen(props: { actions: ComponentChildren; children: ComponentChildren }) {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="pad-scroll" tabIndex={0} data-focus>
        <div class="pad-column">{props.children}</div>
      </div>
      <div class="pad-actions">{props.actions}</div>
    </>
  );
}

export const StandIn = () => <span class="pad-tag">stand-in</span>;
