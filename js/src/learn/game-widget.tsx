import { Review } from "../coach";
import { useSnapshot, useSynced } from "../kit/kernel";
import { WIDE, widget } from "../kit/widget";
import type { Manifest } from "../table/manifest";
import { LoneExercise } from "./exercise";
import { Stepper, type StepperParts } from "./stepper";

/** A game's `table` bundle. It draws the `Table`, `Exercise`, `Stepper` and `Review` widgets. */
export const gameWidget = ({ Table, ...parts }: Pick<Manifest, "Table"> & StepperParts) =>
  widget(() => {
    const session = useSnapshot("table");
    switch (useSynced("_screen", (screen: string) => screen)) {
      case "exercise":
        return <LoneExercise Table={Table} />;
      case "replay":
        return <Stepper {...parts} />;
      case "review":
        return <Review key={session?.id} service="table" still={parts.Still} />;
      default:
        return <Table service="table" />;
    }
  }, WIDE);
