import "./theme.css";
import cinzel from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2";
import { type ComponentChildren, render } from "preact";
import { Confirmations } from "./confirm";
import { guardAgainstDoubleTaps } from "./double-tap";
import { fromBase64 } from "./files";
import { watchKeyboard } from "./keyboard";
import { Notices } from "./notices";
import { watchTaps } from "./pending";

const TYPEFACE = "Lore Cinzel";

/**
 * An output area that could scroll would keep the prompt bar from sticking to the window. In a row,
 * widgets share the room, and the row scrolls before any becomes a sliver. A `layout` overrides that.
 */
const HOST_STYLES = `.jp-Cell:not(.jp-mod-outputsScrolled) [class*="jp-OutputArea"]:has(.lore-widget) {
  min-width: 0;
  overflow: clip;
}
:where(:has(> .lore-widget)) {
  min-width: 0;
}
:where(.widget-hbox > :has(.lore-widget)) {
  min-width: min(280px, 100%);
}
:where(.widget-hbox:has(.lore-widget) > :not(:has(.lore-widget))) {
  flex-shrink: 0;
}
:where(.widget-gridbox > :has(.lore-widget)) {
  min-width: min(280px, 66vw);
}`;

/** Draws into a shadow root, out of reach of the host page's CSS. Returns the way to undo it. */
export function mount(parent: HTMLElement, content: ComponentChildren, width = 0): () => void {
  addTypeface();
  const host = parent.appendChild(document.createElement("div"));
  host.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab takes our keys as commands.
  host.className = "lore-widget";
  host.appendChild(document.createElement("style")).textContent = HOST_STYLES;
  const shadow = host.attachShadow({ mode: "open" });
  shadow.appendChild(document.createElement("style")).textContent = BUNDLED_STYLES;
  const root = shadow.appendChild(document.createElement("div"));
  root.className = "root";
  // It lays itself out by its own width, so its contents cannot tell a flex box what it needs.
  root.style.containIntrinsicInlineSize = `${width}px`;
  // JupyterLab would cancel Enter in our text fields.
  root.addEventListener("beforeinput", (event) => event.stopPropagation());
  const stopFollowing = followHostTheme(root);
  guardAgainstDoubleTaps(root);
  watchTaps(root);
  watchKeyboard(root);
  render(
    <Notices>
      <Confirmations>{content}</Confirmations>
    </Notices>,
    root,
  );
  return () => {
    stopFollowing();
    render(null, root);
    host.remove();
  };
}

/** A shadow root cannot declare a font, so it goes on the document, once. */
function addTypeface() {
  if ([...document.fonts].some((face) => face.family.includes(TYPEFACE))) return;

  document.fonts.add(new FontFace(TYPEFACE, fromBase64(cinzel), { weight: "400 900" }));
}

/** JupyterLab and VS Code say which theme they show. Anywhere else, the system decides. */
function followHostTheme(root: HTMLElement) {
  const follow = () => {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    const light = vscodeThemeKind ? String(vscodeThemeKind.includes("light")) : jpThemeLight;
    root.style.colorScheme = light ? (light === "true" ? "light" : "dark") : "light dark";
  };
  const observer = new MutationObserver(follow);
  observer.observe(document.body, { attributes: true });
  follow();
  return () => observer.disconnect();
}
