// A text box for a short Python program: numbered lines, and indentation that follows the code.

import "./code-box.css";
import { useRef } from "preact/hooks";

const INDENT = "    ";

interface CodeBoxProps {
  label: string;
  code: string;
  onChange(code: string): void;
  /** Ctrl+Enter, as in a notebook. */
  onRun(): void;
}

/** Deprecated, but the only way to type that the browser's own Undo can take back. */
const type = (text: string) => document.execCommand("insertText", false, text);

export function CodeBox({ label, code, onChange, onRun }: CodeBoxProps) {
  const leaving = useRef(false);
  const lines = Math.max(10, code.split("\n").length);

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const box = event.currentTarget as HTMLTextAreaElement;
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
    const mayLeave = leaving.current;
    leaving.current = key === "Escape";
    if (isComposing) return;
    if (key === "Enter" && (ctrlKey || metaKey)) onRun();
    else if (key === "Enter") type(`\n${line.match(/^ */)}${/:\s*$/.test(line) ? INDENT : ""}`);
    else if (key === "Tab" && !shiftKey && !mayLeave) {
      box.selectionEnd = box.selectionStart;
      type(INDENT);
    } else {
      const inIndent = line.endsWith(INDENT) && !line.trim();
      if (key === "Backspace" && inIndent && box.selectionStart === box.selectionEnd) {
        box.selectionStart -= INDENT.length;
      }
      return;
    }
    event.preventDefault();
  }

  return (
    <div class="code-box">
      <pre aria-hidden="true">{Array.from({ length: lines }, (_, at) => at + 1).join("\n")}</pre>
      <textarea
        aria-label={label}
        value={code}
        rows={lines}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <small>Ctrl+Enter checks it. Tab indents, so press Esc first to tab out.</small>
    </div>
  );
}
