import "./join.css";
import key from "icon:key";
import tavern from "icon:tavern-sign";
import { useState } from "preact/hooks";
import { Icon } from "../kit/icon";
import { useNotify } from "../kit/notices";
import { go } from "../kit/route";
import { tableRoute } from "./invitation";
import { Page } from "./page";

export function JoinPage() {
  const [code, setCode] = useState("");
  const notify = useNotify();
  const route = tableRoute(code);
  return (
    <Page title="Host or join">
      <div class="app-sheet join">
        <form
          class="panel"
          onSubmit={(event) => {
            event.preventDefault();
            if (route) go(route);
            else notify("That is not a table's code or link. Check it with your host.", "error");
          }}
        >
          <Icon path={key} />
          <h1>Join a table</h1>
          <label>
            Type the code, or paste the link
            <input
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              data-link={code.includes("/")}
              required
            />
          </label>
          <button type="submit" class="button primary">
            Join
          </button>
        </form>
        <section class="panel">
          <Icon path={tavern} />
          <h1>Host a table</h1>
          <p>Choose the rules, then share a code. Each friend sees only their own cards.</p>
          <a class="button primary" href="#/host">
            Host
          </a>
        </section>
      </div>
    </Page>
  );
}
