import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import { Stepper } from "../learn/stepper";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Stepper />
  </Emblems.Provider>
));
