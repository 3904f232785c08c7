import { widget } from "../../../kit/widget";
import { NotebookPad } from "../pad/notebook";

export default widget(NotebookPad);
