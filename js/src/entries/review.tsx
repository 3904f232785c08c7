import { Review } from "../coach";
import { gameCalled } from "../games";
import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";

export default widget(() => (
  <Emblems.Provider value={useTrait("_emblems")}>
    <Review service="table" still={gameCalled(useTrait("_game"))?.Still ?? (() => null)} />
  </Emblems.Provider>
));
