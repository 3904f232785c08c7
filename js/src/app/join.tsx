import "./join.css";
import key from "icon:key";
import tavern from "icon:tavern-sign";
import { useState } from "preact/hooks";
import { Icon } from "../kit/icon";
import { Page } from "./bar";
import { go } from "./route";

export function JoinPage() {
  const [code, setCode] = useState("");
  const letters = code.replace(/[^a-z0-9]/gi, "").toUpperCase();
  return (
    <Page title="Host or join">
      <div class="app-sheet join">
        <form
          class="panel"
          onSubmit={(event) => {
            event.preventDefault();
            if (letters) go(`table/${letters}`);
          }}
        >
          <Icon path={key} />
          <h1>Join a table</h1>
          <label>
            Type the code on your host's screen
            <input
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              maxLength={12}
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
