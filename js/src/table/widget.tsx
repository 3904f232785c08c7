import type { ComponentType } from "preact";
import { Emblems } from "../kit/icon";
import { useTrait, widget } from "../kit/kernel";
import type { TableProps } from "./frame";

/** The bundle of the `Table` widget, for one game. */
export const tableWidget = (Table: ComponentType<TableProps>) =>
  widget(() => (
    <Emblems.Provider value={useTrait("_emblems")}>
      <Table service="table" />
    </Emblems.Provider>
  ));
