import { LoreTable } from "../lore/table";
import { tableWidget } from "../table/widget";

export default tableWidget(LoreTable);
