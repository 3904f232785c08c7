import "./duel-lab.css";
import type { ComponentChildren } from "preact";
import type { LabSnapshot, Matchup, Preset as PresetCard, Time } from "../../../generated/lore";
import { Dial } from "../../../kit/dial";
import { useAsk, useSnapshot } from "../../../kit/kernel";
import { useLatest } from "../../../kit/latest";
import { Sym } from "../symbols";
import { TIMES, TRAITS } from "../terms";
import { Outcomes } from "./duel-outcomes";

interface SideProps {
  lab: LabSnapshot;
  matchup: Matchup;
  set: (changes: Partial<Matchup>) => void;
}

export function DuelLab({ onChange }: { onChange?: (matchup: Matchup) => void }) {
  const ask = useAsk();
  const lab = useSnapshot("lab") as LabSnapshot;
  const [matchup, change] = useLatest(lab.matchup, (matchup) => ask("lab.arrange", { matchup }));
  const set: SideProps["set"] = (changes) =>
    change((before) => {
      const after = { ...before, ...changes };
      onChange?.(after);
      return after;
    });
  return (
    <div class="duel-lab">
      <Outcomes working={lab.working} time={lab.matchup.time} onTime={(time) => set({ time })} />
      <HeroSide {...{ lab, matchup, set }} />
      <MonsterSide {...{ lab, matchup, set }} />
    </div>
  );
}

function HeroSide({ lab, matchup, set }: SideProps) {
  const { traits, active_abilities, auras, companion, bonus } = matchup;
  const toggle = (time: Time) =>
    auras.includes(time) ? auras.filter((each) => each !== time) : [...auras, time].slice(-2);
  return (
    <section class="lab-side panel" aria-label="You">
      <h2>You</h2>
      <Traits whose="Your" values={traits} onChange={(traits) => set({ traits })} />
      <Toggles label="Active Abilities">
        {lab.boosts.map((boost, count) => (
          <button
            key={count}
            type="button"
            aria-pressed={count === Math.min(active_abilities, lab.boosts.length - 1)}
            onClick={() => set({ active_abilities: count })}
          >
            <b>{count === lab.boosts.length - 1 ? `${count}+` : count}</b>×{boost}
          </button>
        ))}
      </Toggles>
      <Auras label="Your unlocked auras" chosen={auras} onPick={(t) => set({ auras: toggle(t) })} />
      <Dial
        label="Companion"
        value={typeof companion === "number" ? companion : lab.working.companion}
        onChange={(companion) => set({ companion })}
      />
      <Preset
        what="Companion"
        cards={lab.companions}
        chosen={String(companion)}
        onPick={(name) => set({ companion: name || 0 })}
      />
      <Dial label="Your bonus" value={bonus} least={-99} onChange={(bonus) => set({ bonus })} />
    </section>
  );
}

function MonsterSide({ lab, matchup, set }: SideProps) {
  const { monster, monster_aura, monster_bonus } = matchup;
  const known = lab.monsters.find(
    ({ traits, aura }) => `${traits}` === `${monster}` && aura === monster_aura,
  );
  const pick = (name: string) => {
    const card = lab.monsters.find((each) => each.name === name);
    if (card) set({ monster: card.traits, monster_aura: card.aura });
  };
  return (
    <section class="lab-side panel" aria-label="The monster">
      <h2>The monster</h2>
      <Traits whose="Monster's" values={monster} onChange={(monster) => set({ monster })} />
      <Auras
        label="Its aura"
        chosen={[monster_aura]}
        onPick={(time) => set({ monster_aura: time === monster_aura ? null : time })}
      />
      <Preset what="monster" cards={lab.monsters} chosen={known?.name ?? ""} onPick={pick} />
      <Dial
        label="Its bonus"
        value={monster_bonus}
        least={-99}
        onChange={(monster_bonus) => set({ monster_bonus })}
      />
    </section>
  );
}

type Levels = Matchup["traits"];

function Traits(props: { whose: string; values: Levels; onChange: (values: Levels) => void }) {
  const { whose, values, onChange } = props;
  return TRAITS.map((trait, place) => (
    <Dial
      key={trait}
      label={`${whose} ${trait}`}
      value={values[place] ?? 0}
      onChange={(value) => onChange(values.with(place, value) as Levels)}
    >
      <span class="trait-chip" data-trait={trait}>
        <Sym name={trait} />
        {trait}
      </span>
    </Dial>
  ));
}

function Toggles({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="lab-toggles">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

function Auras(props: { label: string; chosen: (Time | null)[]; onPick: (time: Time) => void }) {
  return (
    <Toggles label={props.label}>
      {TIMES.map((time) => (
        <button
          key={time}
          type="button"
          aria-label={time}
          aria-pressed={props.chosen.includes(time)}
          onClick={() => props.onPick(time)}
        >
          <Sym name={time} />
          {time}
        </button>
      ))}
    </Toggles>
  );
}

interface PresetProps {
  what: string;
  cards: PresetCard[];
  chosen: string;
  onPick: (name: string) => void;
}

/** Fills in a card of the pack. A table with the box types in its own numbers instead. */
function Preset({ what, cards, chosen, onPick }: PresetProps) {
  return (
    <select
      aria-label={`Pick a ${what}`}
      value={cards.some(({ name }) => name === chosen) ? chosen : ""}
      onChange={({ currentTarget }) => onPick(currentTarget.value)}
    >
      <option value="">Or pick a {what}…</option>
      {cards.map(({ name, stand_in }) => (
        <option key={name} value={name}>
          {name}
          {stand_in && " (stand-in)"}
        </option>
      ))}
    </select>
  );
}
