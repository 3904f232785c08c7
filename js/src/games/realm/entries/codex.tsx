import { WIDE, widget } from "../../../kit/widget";
import { Codex } from "../codex";

export default widget(() => <Codex />, WIDE);
