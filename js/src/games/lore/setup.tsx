import { useState } from "preact/hooks";
import type { Character, Choices, Field } from "../../generated/lore";
import type { SetupChoices } from "../../generated/shared";
import { Opening } from "../../kit/opening";
import { useStorage } from "../../kit/storage";
import type { Tables } from "../../packs/stored-pack";
import { Options, usual } from "../../table/options";
import { SetupForm, type SetupProps, usePackChoices } from "../../table/setup";
import { useSetupDraft } from "../../table/setup-draft";
import { Card } from "./card";
import { FieldPicker } from "./field-picker";
import { HOUSE_RULES } from "./house-rules";
import { ownPack } from "./own-pack";

export function Setup(props: SetupProps) {
  useStorage();
  const own = ownPack.get();
  const [useOwn, setUseOwn] = useState(true);
  const pack = useOwn && own ? own.tables : null;
  const { answer: choices, checking, refused } = usePackChoices<Choices>("lore", pack);
  if (!choices) return <Opening />;
  return (
    <LoreSetup
      {...props}
      choices={choices}
      pack={refused ? null : pack}
      checkingPack={checking}
      refused={refused && "cards"}
    >
      {own && !refused ? (
        <label class="switch">
          <input type="checkbox" checked={useOwn} onChange={() => setUseOwn(!useOwn)} />
          Play with your own cards: {own.name}
        </label>
      ) : (
        <p class="faded">The cards are stand-ins of our own invention, not the published ones.</p>
      )}
    </LoreSetup>
  );
}

interface LoreSetupProps extends SetupProps {
  choices: SetupChoices & Choices;
  pack: Tables | null;
  checkingPack: boolean;
  refused: string | false;
  children: preact.ComponentChildren;
}

function LoreSetup({ children, ...props }: LoreSetupProps) {
  const all = props.choices.fields;
  const draft = useSetupDraft("lore", props.hosted);
  const { fields: named, ...rules } = { ...usual(HOUSE_RULES), ...draft.options };
  const fields = fieldsOf(named, all);
  const setFields = (chosen: Field[]) =>
    draft.setOptions({ ...rules, fields: chosen.map(({ name }) => name) });
  return (
    <SetupForm<Character>
      {...props}
      game="lore"
      draft={draft}
      note="Whoever last read or watched a fantasy story takes the first seat."
      options={{ ...rules, fields: fields.map(({ name }) => name) }}
      drawCharacter={(character) => <Card face={character} />}
    >
      <h2>Where?</h2>
      <FieldPicker all={all} chosen={fields} onChange={setFields} />
      <Options
        title="Variants and house rules"
        options={HOUSE_RULES}
        chosen={rules}
        onChange={(rules) => draft.setOptions({ ...rules, fields: named })}
      />
      {children}
    </SetupForm>
  );
}

/** Those that a draft names, or the first set unless this pack has them all. */
function fieldsOf(named: unknown, all: Field[]): Field[] {
  const firstSet = all.filter((field) => field.field_set === all[0]?.field_set);
  if (!Array.isArray(named)) return firstSet;
  const found = named.map((name) => all.find((field) => field.name === name));
  return found.every((field) => field !== undefined) ? found : firstSet;
}
