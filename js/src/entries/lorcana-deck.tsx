import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import { Desk } from "../lorcana/deck/desk";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Desk desk={useTrait("deck")} />
  </Emblems.Provider>
));
