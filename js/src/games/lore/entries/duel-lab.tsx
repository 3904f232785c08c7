import { widget } from "../../../kit/kernel";
import { DuelLab } from "../learn/duel-lab";

export default widget(() => <DuelLab />);
