// Where the app differs when it runs with no server.

import { type ComponentType, createContext } from "preact";
import { Page } from "./page";

/** Null unless this is the static site. */
export const Serverless = createContext<{
  StatusBar: ComponentType<{ needsPython: boolean }>;
  BackupPanel: ComponentType<{ onRestored(): void }>;
} | null>(null);

export function NeedsServer() {
  return (
    <Page title="Host or join">
      <div class="app-sheet app-dead-end">
        <h1>A shared table needs a server</h1>
        <p>
          This site runs in your browser alone, so it cannot link phones together. To join a table,
          open the link that your host gives you.
        </p>
        <p>
          To host one, install Lore Widgets on a computer with Python, and run{" "}
          <code>lore-widgets --host 0.0.0.0</code>. It shows a QR code for your friends to scan.
        </p>
        <a class="button primary" href="#/play">
          Pass one screen around instead
        </a>
      </div>
    </Page>
  );
}
