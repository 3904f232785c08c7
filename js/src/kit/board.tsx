import type { ComponentChildren } from "preact";
import { Curtain } from "./curtain";
import { useSnapshot, useSynced } from "./kernel";
import { Playing } from "./play";
import { PromptBar } from "./prompt";
import { BotTraceback } from "./traceback";

/** Gives the `useTrait` hook for the traits that one game's boards sync. */
export const traitHook =
  <Traits,>() =>
  <Name extends keyof Traits & string>(name: Name) =>
    useSynced(name, (value: Traits[Name]) => value);

/** One board alone in a cell. Unless it is only to be read, it may have a prompt bar of its own. */
export function LoneBoard({ quiet, children }: { quiet?: boolean; children?: ComponentChildren }) {
  const session = useSnapshot("table");
  const prompt = useSynced("prompt", (wanted: boolean) => wanted) && !quiet;
  return (
    session && (
      <Playing key={session.id} service="table" session={session}>
        <div class="lone-board" data-table>
          {children}
          {prompt && session.curtain !== null && <Curtain seat={session.curtain} />}
          <BotTraceback />
          {prompt && <PromptBar />}
        </div>
      </Playing>
    )
  );
}
