import type { ComponentChildren } from "preact";
import { Emblems } from "./icon";
import { useTrait } from "./kernel";
import { Playing } from "./play";
import { PromptBar } from "./prompt";
import type { Sitting } from "./types";

/** One board alone in a cell. Unless it is only to be read, it has a prompt bar of its own. */
export function LoneBoard({ quiet, children }: { quiet?: boolean; children: ComponentChildren }) {
  return (
    <Emblems.Provider value={useTrait("_emblems")}>
      <Playing service="table" sitting={useTrait<Sitting>("_sitting")}>
        <div class="lone-board" data-table>
          {children}
          {!quiet && <PromptBar />}
        </div>
      </Playing>
    </Emblems.Provider>
  );
}
