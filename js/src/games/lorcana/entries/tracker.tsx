import { widget } from "../../../kit/kernel";
import { Tracker } from "../tracker/page";

export default widget(Tracker);
