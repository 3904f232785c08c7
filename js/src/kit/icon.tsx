import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { memo } from "./memo";

interface IconProps {
  /** From `import path from "icon:name"`, with any name at game-icons.net. */
  path: string;
  /** What it means, unless text beside it already says so. */
  label?: string;
  class?: string;
}

export const Icon = memo(function Icon({ path, label, class: extra = "" }: IconProps) {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox="0 0 512 512"
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={path} />
    </svg>
  );
});

/** Card emblems by name. Python sends each widget those that it may have to draw. */
export const Emblems = createContext<Record<string, string>>({});

const PLAIN_EMBLEM = "M256 40l60 156 156 60-156 60-60 156-60-156-156-60 156-60z";

export function Emblem({ name }: { name: string }) {
  const emblems = useContext(Emblems);
  const path = Object.hasOwn(emblems, name) ? emblems[name] : undefined;
  return <Icon path={path ?? PLAIN_EMBLEM} class="emblem" />;
}
