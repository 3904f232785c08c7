import "./reference.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Book, Face, Rule } from "../../../generated/lore";
import { Dialog } from "../../../kit/dialog";
import { useAsk } from "../../../kit/kernel";
import type { TablePath } from "../../../kit/play";
import { Prose } from "../../../kit/prose";
import { Card } from "../card";
import { SYMBOLS, Sym } from "../symbols";
import { LEGEND } from "./legend";
import { Index, indexRules } from "./search";

const SECTIONS = ["Rules", "Icons", "Cards"] as const;
type Section = (typeof SECTIONS)[number];

const DECK_NAMES: Record<string, string> = { lore: "Lore cards", rewards: "End Game Rewards" };

interface ReferenceProps {
  service: "reference" | `${TablePath}.reference`;
  /** Where to open: a card's id, a deck, or a kind of prompt. Anything else opens the contents. */
  topic: string;
  onClose: () => void;
}

export function Reference({ service, topic, onClose }: ReferenceProps) {
  const ask = useAsk();
  const [book, setBook] = useState<Book>();
  useEffect(() => {
    ask(`${service}.contents`).then((found) => (found ? setBook(found) : onClose()));
  }, [service]);
  return (
    <Dialog title="Reference" class="reference" onClose={onClose}>
      {book ? <Browser book={book} opening={topic} /> : <p class="faded">Opening…</p>}
    </Dialog>
  );
}

function Browser({ book, opening }: { book: Book; opening: string }) {
  const [topic, setTopic] = useState(opening);
  const [query, setQuery] = useState("");
  const [section, setSection] = useState<Section>("Rules");
  const pages = useRef<HTMLElement>(null);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone, the keyboard would cover what there is to read.
    if (!opening && matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, [opening]);
  useEffect(() => void pages.current?.scrollTo(0, 0), [topic, query, section]);

  const indexes = useMemo(() => indexesOf(book), [book]);
  const card = book.cards.find(({ id }) => id === topic);
  const rule = book.rules.find(({ topics }) => topics.includes(card ? topicOf(card) : topic));
  const searching = query.trim() !== "";
  const found = {
    Rules: indexes.rules.answering(query),
    Icons: indexes.icons.matching(query),
    Cards: indexes.cards.matching(query),
  };
  const listed = (each: Section) => (searching ? found[each].length > 0 : each === section);
  const rules = listed("Rules") && <Rules key={query} rules={found.Rules} unfolded={searching} />;
  // A card that has every word sought comes before rules that have only some.
  const rulesFirst = indexes.rules.matching(query).length > 0;

  function turnTo(each: Section) {
    setTopic("");
    setQuery("");
    setSection(each);
  }
  function open(id: string) {
    setTopic(id);
    pages.current?.focus();
  }

  return (
    <>
      <div class="reference-tools">
        <input
          ref={box}
          type="search"
          aria-label="Search the reference"
          placeholder="Search: who goes first, aura, Golem…"
          value={query}
          onInput={(event) => {
            setTopic("");
            setQuery(event.currentTarget.value);
          }}
        />
        {SECTIONS.map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={!rule && !searching && each === section}
            onClick={() => turnTo(each)}
          >
            {each}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="reference-pages" ref={pages} tabIndex={0} aria-label="Results">
        {rule ? (
          <div class="reference-topic">
            {card && <Card face={card} large />}
            <div>
              <h3>{rule.title}</h3>
              <Prose html={rule.html} />
              <button type="button" class="button" onClick={() => open("")}>
                ‹ {searching ? "Back to the results" : `All ${section.toLowerCase()}`}
              </button>
            </div>
          </div>
        ) : (
          <>
            {rulesFirst && rules}
            {listed("Icons") && <Icons names={found.Icons} />}
            {listed("Cards") && <Cards cards={found.Cards} open={open} />}
            {!rulesFirst && rules}
            {!SECTIONS.some(listed) && <p role="status">Nothing is found. Try other words.</p>}
          </>
        )}
      </section>
    </>
  );
}

const meaningOf = (symbol: string) => SYMBOLS[symbol]?.[1] ?? symbol;

const topicOf = (card: Face) =>
  card.deck === "quests" && card.monster ? "monster quests" : card.deck;

const indexesOf = ({ rules, cards }: Book) => ({
  rules: indexRules(rules),
  icons: new Index(Object.keys(SYMBOLS), (name) => ({
    name: meaningOf(name),
    text: LEGEND[name] ?? "",
  })),
  cards: new Index(cards, (face) => ({ name: face.name, text: printedOn(face) })),
});

function printedOn({ id: _id, emblem: _emblem, ...face }: Face): string {
  const words = Object.values(face).map((value) => Object(value).text ?? value);
  return words.filter((value) => value && value !== true).join(" ");
}

function Rules({ rules, unfolded }: { rules: Rule[]; unfolded: boolean }) {
  return (
    <div>
      {rules.map(({ title, html }, place) => (
        <details key={title} open={place === 0 || (unfolded && rules.length <= 3)}>
          <summary>{title}</summary>
          <Prose html={html} />
        </details>
      ))}
    </div>
  );
}

function Icons({ names }: { names: string[] }) {
  return (
    <ul class="reference-icons">
      {names.map((name) => (
        <li key={name}>
          <Sym name={name} />
          <p>
            <b>{meaningOf(name)}</b>
            {LEGEND[name]}
          </p>
        </li>
      ))}
    </ul>
  );
}

function Cards({ cards, open }: { cards: Face[]; open: (id: string) => void }) {
  const decks = [...new Set(cards.map(({ deck }) => deck))];
  return decks.map((deck) => {
    const faces = cards.filter((card) => card.deck === deck);
    const standIns = faces.filter((face) => face.stand_in).length;
    return (
      <div key={deck} class="reference-deck">
        <h3>
          {DECK_NAMES[deck] ?? deck}{" "}
          {standIns > 0 && <small>{standIns < faces.length && "some are "}stand-ins</small>}
        </h3>
        {faces.map((face) => (
          <button key={face.id} type="button" aria-label={face.name} onClick={() => open(face.id)}>
            <Card face={face} />
          </button>
        ))}
      </div>
    );
  });
}
