import { useEffect, useState } from "preact/hooks";
import { type Arguments, type RequestName, type Result, useAsk } from "../kit/kernel";

const isPartial = (answer: unknown) => Object(answer).progress < 1;

/**
 * The latest answer to a request: undefined until one comes, and null if it fails.
 * While its `progress` is under 1 it is asked for again, but only as long as it is on the page.
 */
export function useAnswer<Name extends RequestName>(name: Name, ...args: Arguments<Name>) {
  const ask = useAsk();
  const [answers, setAnswers] = useState<Record<string, Result<Name> | null>>({});
  const key = JSON.stringify([name, args]);
  useEffect(() => {
    let wanted = !answers[key] || isPartial(answers[key]);
    void (async () => {
      while (wanted) {
        const answer = await ask(name, ...args);
        setAnswers((all) => ({ ...all, [key]: answer ?? null }));
        wanted &&= isPartial(answer);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [key]);
  return answers[key];
}
