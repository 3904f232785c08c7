import type { View } from "../../generated/nim";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";

const Pile = ({ view }: { view: View }) => <h2>Pebbles: {view.pebbles}</h2>;

export const StillTable = ({ view }: { view: View }) => (
  <Still view={view}>
    <Pile view={view} />
  </Still>
);

export const NimTable = seated<TableProps, View>(({ view, ...props }) => (
  <TableFrame {...props} still={StillTable}>
    <Pile view={view} />
  </TableFrame>
));
