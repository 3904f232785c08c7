import { widget } from "../../../kit/kernel";
import { Codex } from "../codex";

export default widget(() => <Codex />);
