import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { useBusy } from "../../../kit/busy";
import { useConfirm } from "../../../kit/confirm";
import { useAsk, useSnapshot } from "../../../kit/kernel";
import { Opening } from "../../../kit/opening";
import { useDraft, useStorage } from "../../../kit/storage";
import { StorageBanner } from "../../../kit/storage-banner";
import { type KeptDeck, keep, kept } from "../kept";
import { Checker } from "./checker";

const Form = v.object({ text: v.string(), format: v.string(), name: v.string() });
const BLANK = { text: "", format: "core", name: "" };

const REPLACE = {
  title: "Replace this list?",
  text: "It is not one of your kept decks, so it will be lost.",
  yes: "Replace it",
  no: "Leave it",
};

const overwriting = ({ name }: KeptDeck) => ({
  title: `Replace ${name}?`,
  text: "The list that you kept under that name will be lost.",
  yes: "Replace it",
  no: "Leave it",
});

/** The deck checker in the app, where the card file and the decks live in the browser. */
export function DeckPage() {
  useStorage();
  const [ask, confirm] = [useAsk(), useConfirm()];
  const checker = useSnapshot("deck");
  const [ready, setReady] = useState(false);
  const [saving, whileSaving] = useBusy();
  const [opening, whileOpening] = useBusy();
  const [draft, setDraft] = useDraft("lorcana-deck", Form);
  const form = draft ?? BLANK;
  const { name, ...list } = form;
  const { decks } = kept();
  useEffect(() => {
    const { cards } = kept();
    ask(cards ? "deck.load_cards" : "deck.use_stand_ins", cards ?? {});
    ask("deck.show", list).then(() => setReady(true));
  }, [ask]);
  if (!ready || !checker) return <Opening />;

  const allBut = (gone: string) => kept().decks.filter((deck) => deck.name !== gone);
  const namesake = decks.find((deck) => deck.name === name.trim().replace(/\s+/g, " "));
  const mayReplace = async () =>
    !list.text.trim() || decks.some((deck) => deck.text === list.text) || confirm(REPLACE);

  async function save(event: Event) {
    event.preventDefault();
    if (namesake && namesake.text !== list.text && !(await confirm(overwriting(namesake)))) return;
    ask("deck.check", list); // Python may not have heard the last keystrokes yet.
    const deck = await whileSaving(ask("deck.to_keep", { name }));
    if (deck) keep({ decks: [...allBut(deck.name), deck] });
  }
  async function open({ name, text, format }: KeptDeck) {
    if (!(await mayReplace())) return;
    setDraft({ name, text, format });
    whileOpening(ask("deck.show", { text, format }));
  }
  async function forget({ name }: KeptDeck) {
    const text = "It cannot be brought back.";
    if (await confirm({ title: `Delete ${name}?`, text, yes: "Delete it", no: "Keep it" })) {
      keep({ decks: allBut(name) });
    }
  }

  return (
    <Checker
      {...{ checker, mayReplace, opening }}
      onCards={(cards) => keep({ cards })}
      onList={(text, format) => setDraft({ name, text, format })}
    >
      <StorageBanner advice="Keep a copy of your list." />
      <section class="panel" aria-label="Your decks">
        <h2>Your decks</h2>
        <form class="lorcana-row" onSubmit={save}>
          <input
            aria-label="The deck's name"
            placeholder="A name for this deck"
            required
            maxLength={40}
            value={name}
            onInput={(event) => setDraft({ ...form, name: event.currentTarget.value })}
          />
          <button type="submit" class="button" disabled={!checker.report}>
            {namesake ? "Replace" : "Keep"}
          </button>
        </form>
        {decks.map((deck) => (
          <div key={deck.name} class="lorcana-row">
            <button type="button" class="button lorcana-kept" onClick={() => open(deck)}>
              {deck.name}
            </button>
            <button
              type="button"
              class="button round"
              aria-label={`Forget ${deck.name}`}
              disabled={saving}
              onClick={() => forget(deck)}
            >
              ×
            </button>
          </div>
        ))}
        {decks.length ? (
          <a class="button primary" href="#/play/lorcana">
            Play a game
          </a>
        ) : (
          <p class="faded">A deck kept in this browser can be chosen for a new game.</p>
        )}
      </section>
    </Checker>
  );
}
