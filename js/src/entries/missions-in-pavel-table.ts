import { PavelTable } from "../pavel/table";
import { tableWidget } from "../table/widget";

export default tableWidget(PavelTable);
