// The app with no server. `lore-widgets export-site` puts this behind a page.

import type { AnyModel } from "@anywidget/types";
import { Serverless } from "../app/serverless";
import { Shell } from "../app/shell";
import { ModelContext } from "../kit/kernel";
import { mount } from "../kit/mount";
import { BotLessonPage } from "../learn/bot-lesson";
import { BackupPanel } from "../site/backup-panel";
import { BotLessonEditor } from "../site/bot-lesson";
import { type Status, WorkerModel } from "../site/model";
import { keepForOffline } from "../site/offline";
import { StatusBar } from "../site/status";

const model = new WorkerModel();
mount(
  document.getElementById("app") as HTMLElement,
  <ModelContext.Provider value={model as unknown as AnyModel}>
    <Serverless.Provider value={{ StatusBar, BackupPanel }}>
      <BotLessonPage.Provider value={BotLessonEditor}>
        <Shell />
      </BotLessonPage.Provider>
    </Serverless.Provider>
  </ModelContext.Provider>,
);

// Once Python has its files, the service worker takes its copies from the browser's own cache.
model.on("change:_status", function onceReady() {
  if ((model.get("_status") as Status).progress < 1) return;
  model.off("change:_status", onceReady);
  keepForOffline();
});
