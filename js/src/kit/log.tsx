import "./log.css";
import { useState } from "preact/hooks";
import type { LogEntry } from "../generated/shared";
import { Dialog } from "./dialog";
import { memo } from "./memo";
import { STILL, usePlay } from "./play";

/** The latest entries, read out as they come, with the whole log a tap away. */
export function Log({ entries }: { entries: LogEntry[] }) {
  const { send, session } = usePlay();
  const hasMore = session.id !== STILL && (entries[0]?.number ?? 0) > 0;
  const [whole, setWhole] = useState<LogEntry[] | undefined>();
  return (
    <section class="log panel" aria-label="Log">
      <Entries entries={entries} live>
        {hasMore && (
          <button type="button" class="button" onClick={async () => setWhole(await send("log"))}>
            Show the whole log
          </button>
        )}
      </Entries>
      {whole && (
        <Dialog title="The whole log" onClose={() => setWhole(undefined)}>
          <Entries entries={whole} />
        </Dialog>
      )}
    </section>
  );
}

interface EntriesProps {
  entries: LogEntry[];
  live?: boolean;
  children?: preact.ComponentChildren;
}

function Entries({ entries, live, children }: EntriesProps) {
  return (
    <div class="log-entries" role={live ? "log" : undefined} tabIndex={0}>
      <div>
        {children}
        {entries.length === 0 && <p class="faded">The story begins here.</p>}
        {entries.map(({ number, seat, text }) => (
          <Entry key={number} seat={seat} text={text} />
        ))}
      </div>
    </div>
  );
}

const Entry = memo(function Entry({ seat, text }: Pick<LogEntry, "seat" | "text">) {
  return (
    <p data-seat={seat ?? undefined} class={seat === null ? "heading" : ""}>
      {text}
    </p>
  );
});
