import { useEffect, useState } from "preact/hooks";
import { useAsk, useTrait } from "../../kit/kernel";
import { type Kept, type KeptDeck, keep, kept } from "../kept";
import { Desk } from "./desk";
import type { DeskState } from "./types";

/** The deck desk in the app, where the card file and the decks live in the browser. */
export function DeckPage() {
  const ask = useAsk();
  const desk = useTrait<DeskState | undefined>("deck");
  const [ready, setReady] = useState(false);
  const [decks, setDecks] = useState(() => kept().decks);
  const [name, setName] = useState("");
  useEffect(() => {
    const { cards } = kept();
    ask(cards ? "deck.load_cards" : "deck.use_stand_ins", cards ?? {}).then(() => setReady(true));
  }, [ask]);
  if (!ready || !desk) return <p class="lorcana-desk faded">Opening the box…</p>;

  const remember = (changes: Partial<Kept>) => {
    keep(changes);
    setDecks(kept().decks);
  };
  const allBut = (gone: string) => kept().decks.filter((deck) => deck.name !== gone);
  const save = async (event: Event) => {
    event.preventDefault();
    const deck = await ask<KeptDeck>("deck.to_keep", { name });
    if (deck) remember({ decks: [...allBut(deck.name), deck] });
  };
  const open = (deck: KeptDeck) => {
    setName(deck.name);
    ask("deck.show", { text: deck.text, format: deck.format });
  };

  return (
    <Desk desk={desk} onCards={(cards) => remember({ cards })}>
      <section class="panel" aria-label="Your decks">
        <h2>Your decks</h2>
        <form class="lorcana-row" onSubmit={save}>
          <input
            aria-label="The deck's name"
            placeholder="A name for this deck"
            required
            maxLength={40}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit" class="button" disabled={!desk.report}>
            {decks.some((deck) => deck.name === name.trim()) ? "Replace" : "Keep"}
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
              onClick={() => {
                open(deck); // So that a slip of the finger loses nothing.
                remember({ decks: allBut(deck.name) });
              }}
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
    </Desk>
  );
}
