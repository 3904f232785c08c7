import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { ownPack } from "../own-pack";
import { storedSheets } from "./memory";
import { Pad } from "./pad";
import { MEASURES, Reward } from "./play";
import type { PackRewards } from "./settings";

const sheets = storedSheets();

/** The pad as a page: it takes the rest of the screen, below whatever is above it. */
export function PadPage() {
  const [pack] = useState(packRewards);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = page.current as HTMLElement;
    const measure = () => {
      const top = element.getBoundingClientRect().top + scrollY;
      element.style.setProperty("--above", `${Math.ceil(top)}px`);
    };
    // A widget is drawn before it is put in the page, so once is not enough.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const each of [element, document.body]) observer.observe(each);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="pad-page" ref={page}>
      <Pad sheets={sheets} pack={pack} />
    </div>
  );
}

/** Those of the owner's own pack, unless they are all still stand-ins. */
export function packRewards(): PackRewards | undefined {
  const pack = ownPack.get();
  try {
    const rewards = v.parse(
      v.array(Reward),
      pack?.rewards.map((card) => ({
        ...card,
        most: MEASURES.find((most) => most === card.most) ?? null,
        leaders: [],
      })),
    );
    return pack && rewards.some((r) => !r.stand_in) ? { name: pack.name, rewards } : undefined;
  } catch {
    return undefined; // There is no pack, or it is damaged, which is for the packs page to say.
  }
}
