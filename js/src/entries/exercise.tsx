import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import { Exercise, Goal } from "../learn/exercise";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Exercise attempt={useTrait("exercise")} banner={<Goal attempt={useTrait("exercise")} />} />
  </Emblems.Provider>
));
