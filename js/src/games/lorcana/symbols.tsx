import strength from "icon:broadsword";
import exert from "icon:clockwise-rotation";
import willpower from "icon:shield";
import { Icon } from "../../kit/icon";

const PATHS = {
  strength,
  willpower,
  exert,
  ink: "M256 16l208 120v240L256 496 48 376V136z",
  lore: "M256 8q60 150 170 248Q316 354 256 504 196 354 86 256 196 158 256 8z",
};

type Meaning = keyof typeof PATHS;

const PRINTED: Record<string, Meaning> = {
  "¤": "strength",
  "⛉": "willpower",
  "⟳": "exert",
  "⬡": "ink",
  "◊": "lore",
};

export const Sign = ({ of }: { of: Meaning }) => (
  <Icon path={PATHS[of]} label={of} class="lorcana-sign" />
);

/** Card text, with its symbols drawn: few typefaces have them all. */
export function Text({ children }: { children: string }) {
  const parts = children.split(/([¤⛉⟳⬡◊])/);
  return <>{parts.map((part, at) => (at % 2 ? <Sign of={PRINTED[part] ?? "ink"} /> : part))}</>;
}
