import { NARROW, widget } from "../../../kit/widget";
import { Tracker } from "../tracker/page";

export default widget(Tracker, NARROW);
