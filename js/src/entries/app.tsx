import { Shell } from "../app/shell";
import { widget } from "../kit/kernel";

export default widget(Shell);
