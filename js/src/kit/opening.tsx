import "./opening.css";

/** In place of a page that is waiting for Python. */
export const Opening = ({ what = "the box" }) => <p class="opening faded">Opening {what}…</p>;
