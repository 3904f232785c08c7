import "./history.css";
import { useState } from "preact/hooks";
import { Careers } from "../../../kit/careers";
import { Dialog } from "../../../kit/dialog";
import { FileButton } from "../../../kit/file-button";
import { download } from "../../../kit/files";
import { counted } from "../../../kit/words";
import { type Archive, readArchive, toCsv } from "./archive";
import { downloadBackup } from "./backup";
import { Button, Cube, dayOf, Screen } from "./look";
import { allPlays, deletePlay, findPlay, keepPlays, remember, settings } from "./memory";
import { Outcome } from "./outcome";
import { AS_PRINTED, caveatOf, type Play, samePlay } from "./play";
import { score } from "./scoring";
import { ShareDialog } from "./share";
import { careers } from "./stats";

const PAGE = 30;
const LARGEST_FILE = 20 << 20;

/** What just happened, and perhaps ways to decide otherwise. */
interface News {
  text: string;
  fault?: boolean;
  offers?: Offer[];
}

interface Offer {
  label: string;
  take(): void;
}

type Replace = (plays: Play[]) => void;

interface HistoryProps {
  onCorrect: (play: Play) => void;
  onDelete: (play: Play) => void;
  /** Puts these in place of the plays that have their ids. */
  onReplace: Replace;
}

export function History({ onCorrect, onDelete, onReplace }: HistoryProps) {
  const plays = allPlays();
  const [shown, setShown] = useState(PAGE);
  const [open, setOpen] = useState<Play | null>(null);
  const [sharing, setSharing] = useState(false);
  const [news, setNews] = useState<News | null>(null);

  function remove(play: Play) {
    deletePlay(play.id);
    onDelete(play);
    setOpen(null);
    setNews({
      text: `Deleted the play of ${dayOf(play.date)}.`,
      offers: [{ label: "Undo", take: () => keepPlays([play]) }],
    });
  }

  async function importFile(file: File) {
    try {
      if (file.size > LARGEST_FILE) throw new Error("This file is too large to be a history.");
      setNews(merge(readArchive(new Uint8Array(await file.arrayBuffer())), onReplace));
    } catch (error) {
      setNews({ text: `${(error as Error).message} Nothing was imported.`, fault: true });
    }
  }

  function take(offer: Offer) {
    offer.take();
    const offers = news?.offers?.filter((other) => other !== offer);
    setNews(offers?.length ? { text: "Done. The file still differs in one way.", offers } : null);
  }

  return (
    <Screen
      actions={
        <>
          {news && (
            <div class="pad-news">
              <p role="alert" class={news.fault ? "pad-fault" : ""}>
                {news.text}
              </p>
              {news.offers?.map((offer) => (
                <Button key={offer.label} onClick={() => take(offer)}>
                  {offer.label}
                </Button>
              ))}
            </div>
          )}
          <FileButton accept=".csv,.json,.tsv,.txt" onFiles={importFile}>
            Import
          </FileButton>
          {plays.length > 0 && (
            <>
              <Button onClick={() => download("lore-history.csv", toCsv(plays), "text/csv")}>
                Export CSV
              </Button>
              <Button onClick={downloadBackup}>Export JSON</Button>
            </>
          )}
        </>
      }
    >
      <h2>History</h2>
      {plays.length === 0 && (
        <p class="faded">Every game you score is kept here, in this browser only.</p>
      )}
      <Records plays={plays} by="player" />
      <Records plays={plays} by="character" />
      <ul class="pad-plays" aria-label="Plays">
        {plays.slice(0, shown).map((play) => (
          <li key={play.id}>
            <button type="button" onClick={() => setOpen(play)}>
              <small>{dayOf(play.date)}</small>
              {score(play).ranking.map(({ tally, colour, total, place }) => (
                <span key={colour} data-won={place === 1}>
                  <Cube colour={colour} /> {tally.name} {total}
                  {place === 1 && <span class="unseen">, winner</span>}
                </span>
              ))}
            </button>
          </li>
        ))}
      </ul>
      {plays.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>Earlier plays</Button>
      )}
      {open && (
        <Dialog title={dayOf(open.date)} class="pad-dialog" onClose={() => setOpen(null)}>
          <div class="pad-row">
            <Button onClick={() => onCorrect(open)}>Correct</Button>
            <Button onClick={() => setSharing(true)}>Share</Button>
            <Button onClick={() => remove(open)}>Delete</Button>
          </div>
          <Outcome score={score(open)} caveat={caveatOf(open)} />
        </Dialog>
      )}
      {open && sharing && <ShareDialog play={open} onClose={() => setSharing(false)} />}
    </Screen>
  );
}

function Records({ plays, by }: { plays: Play[]; by: "player" | "character" }) {
  return (
    <Careers
      by={by}
      headings={["plays", "wins", "average", "best"]}
      rows={careers(plays, by).map((c) => [c.name, c.plays, c.wins, c.average.toFixed(1), c.best])}
    />
  );
}

/** Adds what is new. Nothing already here is replaced, unless the user takes up an offer. */
function merge({ notes, ...archive }: ReturnType<typeof readArchive>, replace: Replace): News {
  const [plays, rules] = [mergePlays(archive.plays, replace), mergeRules(archive)];
  return {
    text: [plays.text, rules.text, ...notes].filter(Boolean).join(" "),
    offers: [plays, rules].flatMap((news) => news.offers ?? []),
  };
}

function mergePlays(plays: Play[], replace: Replace): News {
  const fresh = plays.filter((play) => !findPlay(play.id));
  const differing = plays.filter((play) => !samePlay(findPlay(play.id) ?? play, play));
  const same = plays.length - fresh.length - differing.length;
  keepPlays(fresh);
  const text = [
    `Added ${counted(fresh.length, "play")}.`,
    same && `Already here: ${same}.`,
    differing.length && `Different in the file, and left as they are here: ${differing.length}.`,
  ];
  const offer = { label: "Use the file's", take: () => replace(differing) };
  return { text: text.filter(Boolean).join(" "), offers: differing.length ? [offer] : [] };
}

/** Whatever the file's owner never set is left as it is here. */
function mergeRules(file: Archive): News {
  const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
  const own = settings.get();
  const rewards = file.rewards ?? own.rewards;
  const options =
    file.options && (file.rewards || !same(file.options, AS_PRINTED)) ? file.options : own.options;
  if (same([rewards, options], [own.rewards, own.options])) return { text: "" };
  const take = () => remember({ rewards, options });
  if (own.rewards || !same(own.options, AS_PRINTED)) {
    const text = "Its rewards or house rules differ from this pad's.";
    return { text, offers: [{ label: "Use its rules", take }] };
  }
  take();
  return { text: "Its rewards and house rules are now this pad's." };
}
