import { useState } from "preact/hooks";
import { rememberedPack } from "../packs/remembered";
import { Options, usual } from "../table/options";
import { type Choices, Opening, SetupForm, type SetupProps, useChoices } from "../table/setup";
import { Card } from "./card";
import { FieldPicker } from "./field-picker";
import { HOUSE_RULES } from "./house-rules";
import type { Character, Field } from "./types";

interface LoreChoices extends Choices<Character> {
  fields: Field[];
}

export function Setup(props: SetupProps) {
  const [own] = useState(rememberedPack);
  const [useOwn, setUseOwn] = useState(own !== null);
  const pack = useOwn && own ? own.tables : null;
  const choices = useChoices<LoreChoices>("lore", pack);
  if (choices === null && useOwn) setUseOwn(false);
  if (!choices) return <Opening />;
  return (
    <LoreSetup {...props} choices={choices} pack={pack}>
      {own ? (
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
  choices: LoreChoices;
  pack: object | null;
  children: preact.ComponentChildren;
}

function LoreSetup({ children, ...props }: LoreSetupProps) {
  const all = props.choices.fields;
  const [fields, setFields] = useState(
    all.filter((field) => field.field_set === all[0]?.field_set),
  );
  const [rules, setRules] = useState(usual(HOUSE_RULES));
  return (
    <SetupForm<Character>
      {...props}
      game="lore"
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
        onChange={setRules}
      />
      {children}
    </SetupForm>
  );
}
