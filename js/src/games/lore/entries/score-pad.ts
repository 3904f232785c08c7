import { widget } from "../../../kit/kernel";
import { NotebookPad } from "../pad/notebook";

export default widget(NotebookPad);
