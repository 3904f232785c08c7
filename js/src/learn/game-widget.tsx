import { Review } from "../coach";
import { useSynced, widget } from "../kit/kernel";
import type { Manifest } from "../table/manifest";
import { LoneExercise } from "./exercise";

/** A game's `table` bundle. It draws the `Table`, `Exercise` and `Review` widgets. */
export const gameWidget = ({ Table, Still }: Pick<Manifest, "Table" | "Still">) =>
  widget(() => {
    const screen = useSynced("_screen", (screen: string) => screen);
    if (screen === "exercise") return <LoneExercise Table={Table} />;
    return screen === "review" ? (
      <Review service="table" still={Still} />
    ) : (
      <Table service="table" />
    );
  });
