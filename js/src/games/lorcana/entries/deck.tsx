import { useSnapshot } from "../../../kit/kernel";
import { WIDE, widget } from "../../../kit/widget";
import { Checker } from "../deck/checker";

export default widget(() => {
  const checker = useSnapshot("deck");
  return checker && <Checker checker={checker} />;
}, WIDE);
