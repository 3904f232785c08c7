import { gameCalled } from "../games";
import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import type { Sitting } from "../kit/types";
import { type Attempt, Exercise, Goal } from "../learn/exercise";

/** An exercise on any game's table. Lore's lessons have a smaller bundle of their own. */
export default widget(() => {
  const attempt = useTrait<Attempt>("exercise");
  const Table = gameCalled(useTrait<Sitting>("exercise_table").view.game)?.Table;
  return (
    <Emblems.Provider value={useTrait("_emblems")}>
      <Exercise attempt={attempt} banner={<Goal attempt={attempt} />} Table={Table} />
    </Emblems.Provider>
  );
});
