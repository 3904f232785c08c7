import "./checker.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { DeckSnapshot } from "../../../generated/lorcana";
import { type During, useBusy } from "../../../kit/busy";
import { useConfirm } from "../../../kit/confirm";
import { toBase64 } from "../../../kit/files";
import { useAsk } from "../../../kit/kernel";
import { useNotify } from "../../../kit/notices";
import type { Kept } from "../kept";
import { Cards, Figures, Verdict } from "./findings";
import { Practice } from "./practice";

const TYPING_MS = 250;
/** What one message to Jupyter can carry, less a third for base64. */
const LARGEST_UPLOAD = 7 << 20;
const LARGEST_FILE = 64 << 20;

const FORGET = {
  title: "Forget the card file?",
  text: "You will need to load it again to check a deck of its cards.",
  yes: "Forget the file",
  no: "Keep it",
};

interface CheckerProps {
  checker: DeckSnapshot;
  onCards?: (cards: Kept["cards"]) => void;
  /** Hears of the list whenever it changes, before Python does. */
  onList?: (text: string, format: string) => void;
  /** Asked before a file takes the place of the list. */
  mayReplace?: () => Promise<boolean>;
  /** Whether the caller has asked Python to show another list. */
  opening?: boolean;
  /** Under the deck list. */
  children?: ComponentChildren;
}

export function Checker({ checker, onCards, onList, mayReplace, opening, children }: CheckerProps) {
  const { report } = checker;
  const [stale, setStale] = useState(false);
  const [rewriting, whileRewriting] = useBusy();
  const locked = opening || rewriting;
  return (
    <div class="lorcana-checker">
      <div>
        <CardFile checker={checker} onCards={onCards} />
        <List
          key={checker.edition}
          {...{ checker, onList, mayReplace, locked, whileRewriting }}
          onStale={setStale}
        />
        {children}
      </div>
      <div data-stale={stale || locked}>
        <Verdict checker={checker} whileRewriting={whileRewriting} />
        {report && <Figures report={report} />}
        {report && <Practice deal={checker.deal} faces={checker.faces} />}
        {report && <Cards report={report} faces={checker.faces} />}
      </div>
    </div>
  );
}

function CardFile({ checker: { file }, onCards }: CheckerProps) {
  const [ask, confirm] = [useAsk(), useConfirm()];
  const load = async (name: string, data: string) => {
    const slim = await ask("deck.load_cards", { name, data });
    if (slim) onCards?.({ name, data: slim });
  };
  const forget = async () => {
    if ((await confirm(FORGET)) && (await ask("deck.use_stand_ins")) !== undefined) onCards?.(null);
  };
  return (
    <section class="panel" aria-label="Card file">
      <h2>Cards</h2>
      <p class="faded">
        {file
          ? `${file.count.toLocaleString("en")} cards from ${file.name}.`
          : "Only our stand-in cards are known so far. For the real ones, load allCards.json " +
            "from lorcanajson.org. This tool is unofficial."}
      </p>
      <div class="lorcana-row">
        <Upload label="Load a card file" onFile={load} />
        {file && (
          <button type="button" class="button" onClick={forget}>
            Forget it
          </button>
        )}
      </div>
    </section>
  );
}

interface ListProps extends CheckerProps {
  /** Python is rewriting the list, so anything typed now would be lost. */
  locked: boolean;
  whileRewriting: During;
  /** Hears whether there is typing that Python has yet to check. */
  onStale: (stale: boolean) => void;
}

function List({ checker, onList, mayReplace, locked, whileRewriting, onStale }: ListProps) {
  const ask = useAsk();
  const [text, setText] = useState(checker.text);
  const [format, setFormat] = useState(checker.format);
  const open = async (name: string, data: string) =>
    (!mayReplace || (await mayReplace())) && whileRewriting(ask("deck.open", { name, data }));
  useLayoutEffect(() => onList?.(text, format), [text, format]);
  useEffect(() => {
    const checked = text === checker.text && format === checker.format;
    onStale(!checked);
    if (checked) return;
    const timer = setTimeout(() => ask("deck.check", { text, format }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [ask, text, format, checker.text, checker.format]);
  return (
    <section class="panel" aria-label="The deck">
      <h2>Deck</h2>
      <textarea
        aria-label="Deck list"
        placeholder={
          "4 Name - Version\n2 Another Name\n\n…or a Pixelborn code, or a Tabletop Simulator export"
        }
        rows={12}
        maxLength={100_000}
        spellcheck={false}
        readOnly={locked}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="lorcana-row">
        <select
          aria-label="Format"
          value={format}
          disabled={locked}
          onChange={(event) => setFormat(event.currentTarget.value)}
        >
          {Object.entries(checker.formats).map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <Upload label="Open a list" onFile={open} />
      </div>
    </section>
  );
}

interface UploadProps {
  label: string;
  /** Given the file gzipped, in base64. */
  onFile: (name: string, data: string) => Promise<unknown>;
}

function Upload({ label, onFile }: UploadProps) {
  const notify = useNotify();
  const [busy, whileBusy] = useBusy();
  async function read(file: File) {
    const zipped = () => new Response(file.stream().pipeThrough(new CompressionStream("gzip")));
    const packed = file.size <= LARGEST_FILE && (await zipped().blob());
    if (!packed || packed.size > LARGEST_UPLOAD) notify(`${file.name} is too big.`, "error");
    else await onFile(file.name, await toBase64(packed));
  }
  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await whileBusy(read(file)).catch(() => notify(`${file.name} cannot be read.`, "error"));
    input.value = "";
  }
  return (
    <label class="button lorcana-upload">
      {busy ? "Reading…" : label}
      <input type="file" class="unseen" onChange={(event) => send(event.currentTarget)} />
    </label>
  );
}
