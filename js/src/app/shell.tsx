import "./shell.css";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { FEATURED, gameCalled } from "../games";
import { closeDialogsOnBack } from "../kit/back";
import { Emblems } from "../kit/icon";
import { useAsk, useModel } from "../kit/kernel";
import { reloadIfCodeIsMissing } from "../kit/lazy";
import { useNotify } from "../kit/notices";
import { popUp } from "../kit/overlay";
import { ask } from "../kit/requests";
import { useRoute } from "../kit/route";
import { useKeepResults } from "../learn/keep-results";
import { GameFinder } from "../learn/lesson";
import type { Tool } from "../table/manifest";
import { ClassPage } from "./class/page";
import { History } from "./history";
import { Home } from "./home";
import { JoinPage } from "./join";
import { Library } from "./library";
import { type Trouble, useLifeline } from "./lifeline";
import { NewGame } from "./new-game";
import { DeadEnd, Page } from "./page";
import { usePatches } from "./patches";
import { Room } from "./room";
import { NeedsServer, Serverless } from "./serverless";
import { useOwnPage, useSite } from "./site";
import { keepInCookie, secretFromCookie, visitorSecret } from "./visitor";

const TROUBLES: Record<Trouble, string> = {
  unreachable:
    "Cannot reach the server. Every move shown is stored, and this page will keep trying.",
  reconnecting: "The connection was lost. Reconnecting…",
  reloading: "The connection was lost. Reloading…",
};

const HOSTED = ["host", "join", "table", "screen"];

export function Shell() {
  const site = useSite();
  const route = useRoute();
  const serverless = useContext(Serverless);
  const offline = toolAt(...route)?.offline;
  const needsServer = serverless && HOSTED.includes(route[0] ?? "");
  const ownPage = useOwnPage();
  const { trouble, mended } = useLifeline(ownPage);
  const emblems = useEmblems(site.emblems_url, mended);
  useGreeting(ownPage && !serverless, mended);
  useKeepResults();
  useEffect(() => void (mended && reloadIfCodeIsMissing()), [mended]);
  useLayoutEffect(() => void (ownPage && closeDialogsOnBack()), []);
  useLayoutEffect(() => document.getElementById("loading")?.remove(), []);
  useLayoutEffect(() => void (ownPage && scrollTo(0, 0)), [route[0]]);
  return (
    <Emblems.Provider value={emblems}>
      <div class="app">
        {trouble && (
          <p class="app-trouble" role="alert" popover="manual" ref={popUp}>
            {TROUBLES[trouble]}
          </p>
        )}
        {serverless && (
          <serverless.StatusBar needsPython={Boolean(route[0]) && !offline && !needsServer} />
        )}
        <div inert={trouble !== null && !offline}>
          {needsServer ? <NeedsServer /> : pageAt(route)}
        </div>
      </div>
    </Emblems.Provider>
  );
}

function pageAt([place = "", key = "", ticket]: string[]) {
  switch (place) {
    case "":
      return <Home />;
    case "play":
    case "host":
      return <NewGame key={place + key} name={key || FEATURED.name} hosted={place === "host"} />;
    case "continue":
      return <Library />;
    case "history":
      return <History key={key} name={key || FEATURED.name} />;
    case "join":
      return <JoinPage />;
    case "class":
      return <ClassPage key={key} code={key} teachersKey={ticket} />;
    case "game":
    case "table":
    case "screen":
      return <Room key={place + key} door={place} name={key} ticket={ticket} />;
    default:
      return toolPage(toolAt(place, key));
  }
}

/** The first game's pages are at the top, and the others' tools are under their game's name. */
function toolAt(place = "", key = ""): Tool | undefined {
  const [tools, path] = gameCalled(place)
    ? [gameCalled(place)?.tools, key]
    : [FEATURED.pages, place];
  return Object.entries(tools ?? {}).find(([at]) => at === path)?.[1];
}

function toolPage(tool: Tool | undefined) {
  if (!tool) return <DeadEnd title="No such page">Nothing lies this way.</DeadEnd>;
  return (
    <Page title={tool.title}>
      <GameFinder.Provider value={gameCalled}>
        <tool.Page />
      </GameFinder.Provider>
    </Page>
  );
}

/** Says who this is. A layout effect, so that it goes ahead of any page's first request. */
function useGreeting(served: boolean, mended: number) {
  const model = useModel();
  const notify = useNotify();
  const unusable = usePatches();
  const holdsSeats = !useContext(Serverless);
  const [{ secret, kept }] = useState(() => visitorSecret(secretFromCookie()));
  useLayoutEffect(() => {
    const again = mended + unusable > 0;
    ask(model, "app.hello", { secret, again, patches: served }).catch(() => {});
  }, [model, secret, served, mended, unusable]);
  useEffect(() => {
    Promise.resolve(served && keepInCookie(secret)).then((backed) => {
      if (kept || backed || !holdsSeats) return;
      notify("This browser stores nothing, so a reload would lose your seat.", "error");
    });
  }, [served, secret, kept, mended, notify]);
}

/** A second try goes past the copy that the browser keeps, which may be damaged. */
function fetchJson(url: string) {
  const load = (cache: RequestCache) => fetch(url, { cache }).then((reply) => reply.json());
  return load("default").catch(() => load("reload"));
}

function useEmblems(url: string | null, mended: number) {
  const ask = useAsk();
  const [emblems, setEmblems] = useState<Record<string, string>>({});
  useEffect(() => {
    const loading = url ? fetchJson(url) : ask("app.emblems");
    loading.then(
      (found) => setEmblems(found ?? {}),
      () => {}, // Cards show a plain emblem until the line is mended.
    );
  }, [url, ask, mended]);
  return emblems;
}
