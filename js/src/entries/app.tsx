import { Shell } from "../app/shell";
import { WIDE, widget } from "../kit/widget";

export default widget(Shell, WIDE);
