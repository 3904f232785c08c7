import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../generated/realm";
import { Log } from "../../kit/log";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";
import { Menu } from "../../table/menu";
import { Field } from "./field";
import { Guide } from "./guide";
import { Council, Hands } from "./hands";
import { Chronicle, Kingdom, Victory } from "./kingdom";
import { Defences } from "./odds";

/** Moves on a piece that are the whole of a question, and so belong in the prompt bar. */
const RANSOM = ["release"];

export const RealmTable = seated<TableProps, View>(PlayedTable);

export function StillTable({ view }: { view: View }) {
  return (
    <Still view={view}>
      <Boards view={view} />
    </Still>
  );
}

function PlayedTable({ view, ...props }: TableProps & { view: View }) {
  const [guiding, setGuiding] = useState(false);
  const guide = () => setGuiding(true);
  return (
    <TableFrame
      {...props}
      class="realm-table"
      still={StillTable}
      outcome={<Victory view={view} />}
      handy={view.prompt?.kind === "Activation" ? [] : RANSOM}
      flash={<Defences odds={view.odds} />}
      onExplain={guide}
    >
      <Boards view={view} seatNote={props.seatNote}>
        <button type="button" class="realm-disclaimer" onClick={guide}>
          <span class="stand-in-mark">Stand-in map, dice and numbers</span>
        </button>
        <Menu title="Arthur's Realm" onRules={guide}>
          {props.menu}
        </Menu>
      </Boards>
      {guiding && <Guide view={view} onClose={() => setGuiding(false)} />}
    </TableFrame>
  );
}

interface BoardsProps extends Pick<TableProps, "seatNote"> {
  view: View;
  /** Tools, for the top corner. */
  children?: ComponentChildren;
}

function Boards({ view, seatNote, children }: BoardsProps) {
  return (
    <div class="realm-boards">
      <Kingdom view={view}>{children}</Kingdom>
      <Field view={view} />
      <div class="realm-side">
        {!view.result && <Council view={view} />}
        <Hands view={view} seatNote={seatNote} />
        <Chronicle quests={view.quests} fallen={view.fallen} />
        <Log entries={view.log} />
      </div>
    </div>
  );
}
