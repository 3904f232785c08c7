import "./heroes.css";
import type { TrackedHero } from "../../../generated/lore";
import { Cube } from "../pad/look";
import { Sym, TraitChip } from "../symbols";
import { TRAITS } from "../terms";
import type { Box } from "./kept-game";
import { Nudge } from "./parts";

export function Heroes({ box }: { box: Box }) {
  return (
    <section class="box-heroes" aria-label="Heroes">
      {box.game.heroes.map((hero, seat) => (
        <HeroStrip key={seat} {...{ box, hero, seat }} />
      ))}
    </section>
  );
}

export function HeroStrip({ box, hero, seat }: { box: Box; hero: TrackedHero; seat: number }) {
  const { name, colour, sheet, aura, companion } = hero;
  const playing = box.game.begun && !box.game.over;
  return (
    <div class="box-hero" aria-current={playing && seat === box.game.seat}>
      <button type="button" title={`Edit ${name}'s hero`} onClick={() => box.editHero(seat)}>
        <span>
          <Cube colour={colour} /> <b>{name}</b>
          {playing && aura > 0 && (
            <em>
              <Sym name={box.game.time} /> aura +{aura}
            </em>
          )}
        </span>
        {sheet ? (
          <span>
            {TRAITS.map((trait) => (
              <TraitChip key={trait} trait={trait} value={sheet[trait]} />
            ))}
            {sheet.aura && <Sym name={sheet.aura} />}
            {sheet.unlocked && sheet.second_aura && <Sym name={sheet.second_aura} />}
            {sheet.companion && (
              <span>
                <Sym name="companion" />+{companion}
              </span>
            )}
          </span>
        ) : (
          <span class="faded">Tap to copy in the Character board</span>
        )}
      </button>
      {sheet && (
        <Nudge
          label={`${name}'s Renown`}
          onNudge={(by) => box.enter({ type: "addrenown", seat, by })}
        >
          <Sym name="renown" />
          {sheet.renown}
        </Nudge>
      )}
    </div>
  );
}
