import type { ComponentChildren } from "preact";
import * as v from "valibot";
import { useBusy } from "../../kit/busy";
import { Icon } from "../../kit/icon";
import { useDraft } from "../../kit/storage";

const Typed = v.object({ text: v.string() });

interface AskForProps {
  emblem: string;
  title: string;
  label: string;
  button: string;
  /** Whether it is a code, and not a name. */
  code?: boolean;
  initial?: string;
  /** Gives whether the text was taken, and so need not be kept as a draft. */
  onSubmit: (text: string) => Promise<boolean>;
  /** What it is for. */
  children: ComponentChildren;
}

/** A panel that asks for one line of text. */
export function AskFor(props: AskForProps) {
  const { emblem, title, label, button, code = false, initial = "", onSubmit, children } = props;
  const [draft, setDraft] = useDraft(`class:${button}`, Typed);
  const [sending, whileSending] = useBusy();
  const text = draft?.text ?? initial;
  return (
    <form
      class="panel"
      aria-label={title}
      onSubmit={async (event) => {
        event.preventDefault();
        if (await whileSending(onSubmit(text))) setDraft(null);
      }}
    >
      <Icon path={emblem} />
      <h1>{title}</h1>
      <p>{children}</p>
      <label>
        {label}
        <input
          value={text}
          readOnly={sending}
          onInput={(event) => setDraft({ text: event.currentTarget.value })}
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
