import { useEffect, useState } from "preact/hooks";
import { useStillDrawn } from "../kit/drawn";
import { useAsk } from "../kit/kernel";
import type { Arguments, RequestName, Result } from "../kit/requests";

const isPartial = (answer: unknown) => Object(answer).progress < 1;

/**
 * The latest answer to a request: undefined until one comes, and null if it fails.
 * While its `progress` is under 1 it is asked for again, but only as long as it is on the page.
 * Nothing is asked while `ready` is false.
 */
export function useAnswer<Name extends RequestName>(
  name: Name,
  args: Arguments<Name>[0],
  ready = true,
) {
  const ask = useAsk(useStillDrawn());
  const [answers, setAnswers] = useState<Record<string, Result<Name> | null>>({});
  const key = JSON.stringify([name, args]);
  useEffect(() => {
    let wanted = ready && (!answers[key] || isPartial(answers[key]));
    void (async () => {
      while (wanted) {
        const answer = await ask(name, ...([args] as Arguments<Name>));
        setAnswers((all) => ({ ...all, [key]: answer ?? null }));
        wanted &&= isPartial(answer);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [key, ready]);
  return answers[key];
}
