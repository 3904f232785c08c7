import { Review } from "../coach";
import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Review service="table" />
  </Emblems.Provider>
));
