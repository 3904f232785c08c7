import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../kit/icon";

interface AskForProps {
  emblem: string;
  title: string;
  label: string;
  button: string;
  /** Whether it is a code, and not a name. */
  code?: boolean;
  initial?: string;
  onSubmit: (text: string) => unknown;
  /** What it is for. */
  children: ComponentChildren;
}

/** A panel that asks for one line of text. */
export function AskFor(props: AskForProps) {
  const { emblem, title, label, button, code = false, initial = "", onSubmit, children } = props;
  const [text, setText] = useState(initial);
  return (
    <form
      class="panel"
      aria-label={title}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text);
      }}
    >
      <Icon path={emblem} />
      <h1>{title}</h1>
      <p>{children}</p>
      <label>
        {label}
        <input
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          autocapitalize={code ? "characters" : "words"}
          autocomplete="off"
          spellcheck={false}
          data-link={!code || text.includes("/")}
          required
        />
      </label>
      <button type="submit" class="button primary">
        {button}
      </button>
    </form>
  );
}
