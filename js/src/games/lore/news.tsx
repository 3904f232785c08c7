import "./news.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Face, News, View } from "../../generated/lore";
import type { Wording } from "../../generated/shared";
import { Card } from "./card";
import { Brief } from "./symbols";

const READING_MS = 6000;

/** The news that came since the table was first drawn, until it has been seen. */
export function useNews(view: View) {
  const latest = view.news.at(-1)?.number ?? -1;
  const [seen, setSeen] = useState(latest);
  const dismiss = () => setSeen(latest);
  const unseen = view.news.filter(({ number }) => number > seen);
  const duel = view.duel ? undefined : unseen.findLast(({ kind }) => kind === "duel");

  // An undo shortens the log, and the numbers that it frees will be news again.
  const logged = view.log.at(-1)?.number ?? -1;
  if (seen > logged) setSeen(logged);

  // What the player's own move brought stays up until they answer it; the rest is timed.
  const decision = view.prompt?.moves[0]?.decision;
  const before = useRef({ decision, latest });
  useEffect(() => {
    const last = before.current;
    const answered = last.decision !== undefined && last.decision !== decision;
    if (answered) setSeen((dismissed) => Math.max(dismissed, last.latest));
    before.current = { decision, latest };
    if (decision !== undefined) return;
    const timer = setTimeout(dismiss, READING_MS);
    return () => clearTimeout(timer);
  }, [decision, latest]);

  return { duel, items: unseen.filter(({ kind }) => kind !== "duel").slice(-2), dismiss };
}

/** Holds up the cards just drawn or played, and the dice just rolled. */
export function NewsFlash({ items, onDismiss }: { items: News[]; onDismiss: () => void }) {
  if (!items.length) return null;
  return (
    <button type="button" class="news" title="Dismiss" onClick={onDismiss}>
      {items.map(({ number, seat, text, card, detail }) => (
        <span key={number} class="headline" data-seat={seat}>
          {card && <Card face={card} />}
          {detail &&
            "dice" in detail &&
            detail.dice.map((face, die) => (
              <span key={die} class="treasure-die">
                <Brief text={face} />
              </span>
            ))}
          <span>
            <b>{text}</b>
            {card && gist(card)}
          </span>
        </span>
      ))}
    </button>
  );
}

function gist(card: Face): string {
  const sentences = (...parts: (Wording | null)[]) =>
    parts.map((part) => (part ? `${part.text}. ` : "")).join("");
  switch (card.deck) {
    case "events":
      return sentences(card.when, card.effect);
    case "lore":
      return sentences(card.reward, card.passive);
    case "relics":
      return sentences(card.reward);
    default:
      return "";
  }
}
