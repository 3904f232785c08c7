import { useSnapshot, widget } from "../../../kit/kernel";
import { Checker } from "../deck/checker";

export default widget(() => {
  const checker = useSnapshot("deck");
  return checker && <Checker checker={checker} />;
});
