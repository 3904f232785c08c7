import * as v from "valibot";
import type { MatchVariant } from "../../../generated/lorcana";
import { useDraft } from "../../../kit/storage";
import { counted } from "../../../kit/words";
import type { Plan } from "./taps";

const COLOURS = ["Red", "Blue", "Green", "Yellow", "Purple", "Teal"];

const Form = v.object({
  chosen: v.string(),
  names: v.array(v.string()),
  wanted: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(6)),
  series: v.boolean(),
});

interface NewMatchProps {
  variants: Record<string, MatchVariant>;
  last: Plan | null;
  locked: boolean;
  onBegin: (plan: Plan) => Promise<boolean>;
  onBack: () => void;
}

export function NewMatch({ variants, last, locked, onBegin, onBack }: NewMatchProps) {
  const [draft, setDraft] = useDraft("tracker", Form);
  const form = draft ?? {
    chosen: last?.variant ?? "standard",
    names: last?.players ?? [],
    wanted: last?.players.length ?? 2,
    series: last?.best_of === 3,
  };
  const change = (changes: Partial<typeof form>) => setDraft({ ...form, ...changes });
  const { chosen, names, wanted, series } = form;
  const { fewest = 2, most = 2, cooperative } = variants[chosen] ?? {};
  const count = Math.min(most, Math.max(fewest, wanted));
  const seats = COLOURS.slice(0, count);
  const begin = async (event: Event) => {
    event.preventDefault();
    const players = seats.map((colour, seat) => names[seat]?.trim() || colour);
    const best_of = series && !cooperative ? 3 : 1;
    if (await onBegin({ players, variant: chosen, best_of })) setDraft(null);
  };
  return (
    <form class="tracker-new" inert={locked} onSubmit={begin}>
      <h2>What are you playing?</h2>
      <div class="tracker-pairs">
        {Object.entries(variants).map(([name, variant]) => (
          <button
            key={name}
            type="button"
            class="panel"
            aria-pressed={name === chosen}
            onClick={() => change({ chosen: name })}
          >
            <b>{variant.title}</b>
            <small>
              {variant.cooperative ? "Beat the villain: all" : "First"} to {variant.goal} lore
            </small>
          </button>
        ))}
      </div>
      <h2>Who, going clockwise?</h2>
      <div class="tracker-row">
        {Array.from({ length: most - fewest + 1 }, (_, extra) => fewest + extra).map((size) => (
          <button
            key={size}
            type="button"
            class="button"
            aria-label={counted(size, "player")}
            aria-pressed={size === count}
            onClick={() => change({ wanted: size })}
          >
            {size}
          </button>
        ))}
      </div>
      <div class="tracker-pairs">
        {seats.map((colour, seat) => (
          <input
            key={colour}
            data-seat={seat}
            aria-label={`Player ${seat + 1}'s name`}
            placeholder={colour}
            value={names[seat] ?? ""}
            onInput={({ currentTarget: { value } }) =>
              change({ names: COLOURS.map((_, at) => (at === seat ? value : (names[at] ?? ""))) })
            }
          />
        ))}
      </div>
      {!cooperative && (
        <label class="tracker-row">
          <input type="checkbox" checked={series} onChange={() => change({ series: !series })} />
          Best of three
        </label>
      )}
      <button type="submit" class="button primary">
        Start counting
      </button>
      {last && (
        <button type="button" class="button" onClick={onBack}>
          Back to the last match
        </button>
      )}
      <small class="faded">
        An unofficial aid for Lorcana, by Ravensburger. Emblems are from game-icons.net (CC BY 3.0).
      </small>
    </form>
  );
}
