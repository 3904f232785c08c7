import "./prose.css";

/** Lesson or rule text. Python renders it from Markdown, and escapes any HTML in that. */
export function Prose({ html }: { html: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
