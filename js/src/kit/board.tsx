import type { ComponentChildren } from "preact";
import { Curtain } from "./curtain";
import { Emblems } from "./icon";
import { useTrait } from "./kernel";
import { Playing } from "./play";
import { PromptBar } from "./prompt";
import type { Sitting } from "./types";

/** One board alone in a cell. Unless it is only to be read, it has a prompt bar of its own. */
export function LoneBoard({ quiet, children }: { quiet?: boolean; children: ComponentChildren }) {
  const sitting = useTrait<Sitting>("_sitting");
  return (
    <Emblems.Provider value={useTrait("_emblems")}>
      <Playing service="table" sitting={sitting}>
        <div class="lone-board" data-table>
          {children}
          {!quiet && sitting.curtain !== null && <Curtain seat={sitting.curtain} />}
          {!quiet && <PromptBar />}
        </div>
      </Playing>
    </Emblems.Provider>
  );
}
