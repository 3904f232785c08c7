import { RealmTable } from "../realm/table";
import { tableWidget } from "../table/widget";

export default tableWidget(RealmTable);
