import { LorcanaTable } from "../lorcana/table";
import { tableWidget } from "../table/widget";

export default tableWidget(LorcanaTable);
