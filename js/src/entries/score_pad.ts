import { widget } from "../kit/kernel";
import { PadPage } from "../pad/page";

export default widget(PadPage);
