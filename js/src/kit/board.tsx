import type { ComponentChildren } from "preact";
import { Curtain } from "./curtain";
import { useSnapshot } from "./kernel";
import { Playing } from "./play";
import { PromptBar } from "./prompt";

/** One board alone in a cell. Unless it is only to be read, it has a prompt bar of its own. */
export function LoneBoard({ quiet, children }: { quiet?: boolean; children: ComponentChildren }) {
  const session = useSnapshot("table");
  return (
    session && (
      <Playing service="table" session={session}>
        <div class="lone-board" data-table>
          {children}
          {!quiet && session.curtain !== null && <Curtain seat={session.curtain} />}
          {!quiet && <PromptBar />}
        </div>
      </Playing>
    )
  );
}
