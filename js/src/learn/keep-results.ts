import { useLayoutEffect } from "preact/hooks";
import type { LearnSnapshot } from "../generated/shared";
import { useModel } from "../kit/kernel";
import { storedProgress, withStars } from "./progress";
import { keepResult } from "./results";

/** Stores each result as Python reports it, even if the learner has left that stage, or Learn. */
export function useKeepResults() {
  const model = useModel();
  useLayoutEffect(() => {
    function keep() {
      const { key = "", exercise, result }: Partial<LearnSnapshot> = model.get("learn") ?? {};
      if (exercise?.stars) storedProgress.set(withStars(storedProgress.get(), key, exercise.stars));
      if (result?.attempts || result?.hints) keepResult(key, result);
    }
    model.on("change:learn", keep);
    return () => model.off("change:learn", keep);
  }, [model]);
}
