import type { EditorSnapshot } from "../../../generated/lore";

export function PhraseBook({ phrases }: Pick<EditorSnapshot, "phrases">) {
  return (
    <details class="panel phrase-book">
      <summary>How effects are written</summary>
      <p>
        Type a card as it is printed, and the editor shows how it was understood. Below is all that
        the game can do. Join phrases with <b>and</b> or <b>or</b>, and group them with brackets.
        Where none fits, write <b>by hand:</b> and then what the card says. The game shows those
        words, and the player carries them out.
      </p>
      {Object.entries(phrases).map(([part, usages]) => (
        <section key={part}>
          <h3>{part}s</h3>
          <ul>
            {usages.map(({ pattern, choices }) => (
              <li key={pattern}>
                {pattern} <small class="faded">{choices}</small>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </details>
  );
}
