// For a table playing with the box: look a character up, or work a contest out.

import "./codex.css";
import { useState } from "preact/hooks";
import type { Archetype, Book, Face } from "../../generated/realm";
import { Dialog } from "../../kit/dialog";
import { useAsk } from "../../kit/kernel";
import { capital } from "../../kit/words";
import { SetAside, usePackAnswer } from "../../packs/answer";
import type { Tables } from "../../packs/stored-pack";
import { Card } from "./card";
import { ownPack } from "./own-pack";
import { Reckoner } from "./reckoner";
import { search } from "./search";
import { ALLEGIANCES } from "./symbols";

const PAGES = ["Characters", "Contests"];

/** In the app, it reads the tables that this browser plays with. */
export function OwnCodex() {
  const [own] = useState(() => ownPack.get());
  return <Codex pack={own?.tables} />;
}

export function Codex({ pack = null }: { pack?: Tables | null }) {
  const ask = useAsk();
  const { answer: book, refused } = usePackAnswer(pack, (pack) => ask("codex.book", { pack }));
  const [page, setPage] = useState(0);
  if (!book) return <p class="realm-codex faded">Opening the codex…</p>;
  return (
    <div class="realm-codex">
      {refused && <SetAside what="tables" />}
      <div class="realm-codex-pages">
        {PAGES.map((name, at) => (
          <button
            key={name}
            type="button"
            class={`button ${page === at ? "primary" : ""}`}
            aria-pressed={page === at}
            onClick={() => setPage(at)}
          >
            {name}
          </button>
        ))}
      </div>
      <div hidden={page !== 0}>
        <Characters {...book} />
      </div>
      <div hidden={page !== 1}>
        <Reckoner contests={book.contests} die={book.die} dice={book.dice} />
      </div>
      <p class="faded">
        An unofficial codex for Arthur's Realm by S. William Nesbitt II. The powers follow its
        booklet, in our words, except those marked “stand-in”, which are our own. So are the dice,
        the mounts, and most attributes and limits on Helpers. Where your cards differ, go by your
        cards.
      </p>
    </div>
  );
}

function Characters({ characters, other_names, archetypes }: Book) {
  const [name, setName] = useState("");
  const [archetype, setArchetype] = useState("");
  const [side, setSide] = useState("");
  const [read, setRead] = useState<Face | null>(null);
  const namesOf = (face: Face) => `${face.name} ${face.title} ${other_names[face.name] ?? ""}`;
  const found = search(characters, name, namesOf).filter(
    (face) => [face.archetype, ""].includes(archetype) && [face.allegiance, ""].includes(side),
  );
  const filter = (label: string, set: (value: string) => void, values: string[][]) => (
    <select aria-label={label} onChange={(event) => set(event.currentTarget.value)}>
      <option value="">Any {label.toLowerCase()}</option>
      {values.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
  return (
    <div class="realm-search">
      <input
        type="search"
        aria-label="Name"
        placeholder="Search by name"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {filter(
        "Archetype",
        setArchetype,
        Object.keys(archetypes).map((each) => [each, capital(each)]),
      )}
      {filter("Side", setSide, Object.entries(ALLEGIANCES))}
      <p role="status">
        <b>{found.length ? `${found.length} of ${characters.length}.` : "No character fits."}</b>{" "}
        {archetypes[archetype as Archetype]}
      </p>
      <ul aria-label="Characters">
        {found.map((face) => (
          <li key={face.id}>
            <button
              type="button"
              class="panel"
              aria-haspopup="dialog"
              onClick={() => setRead(face)}
            >
              <span aria-hidden="true">
                <Card face={face} />
              </span>
              <span>
                <b>{face.title}</b>
                <i class="faded">
                  {ALLEGIANCES[face.allegiance]} · {capital(face.archetype)}
                </i>
                {face.powers.join(" ") || archetypes[face.archetype]}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {read && (
        <Dialog title={read.title} onClose={() => setRead(null)}>
          <div class="realm-enlarged">
            <Card face={read} large />
            <p>
              <b>{capital(read.archetype)}.</b> {archetypes[read.archetype]}
            </p>
          </div>
        </Dialog>
      )}
    </div>
  );
}
