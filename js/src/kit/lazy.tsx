// Components whose code is fetched when one of them is first drawn.

import "./lazy.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Opening } from "./opening";

/** How many components are on the page without their code. */
let missing = 0;

/** After a break in the line, which may have left a fetch hanging for good. */
export const reloadIfCodeIsMissing = () => missing > 0 && location.reload();

/**
 * `lazily(() => import("./screens"))("Table")` stands for that module's `Table`. Only the served
 * app fetches anything: every other bundle has the module inside it.
 */
export function lazily<Module extends object>(load: () => Promise<Module>) {
  let module: Module | undefined;
  return <Name extends keyof Module>(name: Name) =>
    function Lazy(props: object) {
      const [arrived, setArrived] = useState(false);
      const [failed, setFailed] = useState(false);
      useLayoutEffect(() => {
        if (module) return;
        const arrive = (loaded: Module) => {
          module = loaded;
          setArrived(true);
        };
        load().then(arrive, () => setFailed(true));
        missing += 1;
        return () => {
          missing -= 1;
        };
      }, [arrived]);
      if (!module) return failed ? <NotFetched /> : <Opening />;
      const Loaded = module[name] as ComponentType<object>;
      return <Loaded {...props} />;
    } as Module[Name];
}

/** A browser does not ask twice for a module that failed, until the page is loaded again. */
const NotFetched = () => (
  <div class="lazy" role="alert">
    <p>This page could not be fetched. Every move is stored.</p>
    <button type="button" class="button primary" onClick={() => location.reload()}>
      Try again
    </button>
  </div>
);
