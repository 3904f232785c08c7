import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import { LoreTable } from "../lore/table";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <LoreTable service="table" />
  </Emblems.Provider>
));
