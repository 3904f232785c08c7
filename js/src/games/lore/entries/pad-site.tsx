// The score pad with no Python behind it. `lore-widgets export-pad` puts this inside a page.

import { closeDialogsOnBack } from "../../../kit/back";
import { mount } from "../../../kit/mount";
import { PadPage } from "../pad/page";

closeDialogsOnBack();
mount(document.querySelector("main") as HTMLElement, <PadPage />);

// A page opened from a file may not fetch its neighbours, and has no need of them.
if (location.protocol !== "file:") {
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}
