import castle from "icon:castle";
import type { ComponentChildren } from "preact";
import { Icon } from "../kit/icon";
import { useTitle } from "../kit/route";

/** A page under a slim bar that leads home. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <>
      <nav class="app-bar" aria-label="Lore Widgets">
        <a href="#/" aria-label="Lore: home">
          <Icon path={castle} /> Lore
        </a>
        <span>{title}</span>
      </nav>
      <main class="app-page">{children}</main>
    </>
  );
}

interface DeadEndProps {
  title: string;
  children: ComponentChildren;
  /** If the cause may pass. */
  onRetry?: () => void;
}

/** Stands in for a page that cannot be shown, and says why. */
export function DeadEnd({ title, children, onRetry }: DeadEndProps) {
  return (
    <Page title={title}>
      <div class="app-sheet app-dead-end">
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <a class="button primary" href="#/">
          Go to the home page
        </a>
        {onRetry && (
          <button type="button" class="button" onClick={onRetry}>
            Try again
          </button>
        )}
      </div>
    </Page>
  );
}
