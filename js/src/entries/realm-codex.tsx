import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import { Codex } from "../realm/codex";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Codex />
  </Emblems.Provider>
));
