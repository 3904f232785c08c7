import { WIDE, widget } from "../../../kit/widget";
import { DuelLab } from "../learn/duel-lab";

export default widget(() => <DuelLab />, WIDE);
