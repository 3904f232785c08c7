// Asking Python about a pack that the browser has kept, which it may refuse.

import "../kit/banner.css";
import { useEffect, useState } from "preact/hooks";
import type { Tables } from "./stored-pack";

interface PackAnswer<T> {
  /** The last one stays until the next comes, so that a form drawn from it keeps its focus. */
  answer: T | undefined;
  /** Whether the answer for this pack has yet to come. */
  checking: boolean;
  /** Whether the pack was refused, so that the answer is for the built-in one. */
  refused: boolean;
}

/** `ask` gives undefined for a refusal. It is called again only when the pack changes. */
export function usePackAnswer<T>(
  pack: Tables | null,
  ask: (pack: Tables | null) => Promise<T | undefined>,
): PackAnswer<T> {
  const [last, setLast] = useState<{ pack: Tables | null; answer?: T; refused: boolean }>();
  useEffect(() => {
    let wanted = true;
    ask(pack).then(async (own) => {
      const refused = pack !== null && own === undefined;
      const answer = refused ? await ask(null) : own;
      if (wanted) setLast({ pack, answer, refused });
    });
    return () => {
      wanted = false;
    };
  }, [pack]);
  const checking = last?.pack !== pack;
  return { answer: last?.answer, checking, refused: !checking && Boolean(last?.refused) };
}

/** `what` is the game's word for a pack, in the plural. */
export const setAside = (what: string) =>
  `Your own ${what} could not be opened, so the stand-ins are used instead.`;

export const SetAside = ({ what }: { what: string }) => (
  <p class="banner" role="status">
    {setAside(what)}
  </p>
);
