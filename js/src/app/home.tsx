import "./home.css";
import cards from "icon:card-draw";
import swords from "icon:crossed-swords";
import hourglass from "icon:hourglass";
import quill from "icon:scroll-quill";
import book from "icon:spell-book";
import tavern from "icon:tavern-sign";
import { Icon } from "../kit/icon";
import { Landscape } from "./landscape";
import { Shelf } from "./shelf";

const DOORS = [
  ["play", swords, "Play", "Pass one screen around, or face the bots."],
  ["score", quill, "Score", "Finished the boxed game? Add it up in a minute."],
  ["continue", hourglass, "Continue", "Pick up a game, or open a save."],
  ["learn", book, "Learn", "Short lessons that you play through."],
  ["join", tavern, "Host or join", "One table, with everyone on their own phone."],
  ["packs", cards, "Your cards", "Type in the cards from your box, or invent some."],
] as const;

export function Home() {
  return (
    <main class="home">
      <header>
        <Landscape />
        <h1>Lore</h1>
        <p>Three days to make your legend</p>
      </header>
      <nav aria-label="What to do">
        {DOORS.map(([path, emblem, name, blurb]) => (
          <a key={path} href={`#/${path}`} class={`home-door to-${path}`}>
            <span class="home-emblem">
              <Icon path={emblem} />
            </span>
            <h2>{name}</h2>
            <p>{blurb}</p>
          </a>
        ))}
      </nav>
      <Shelf />
      <footer class="faded">
        <p>
          Lore Widgets is unofficial, and has no tie to the makers of Lore. It follows their rules,
          but its cards are stand-ins of our own, not those in the box.
        </p>
        <p>
          Emblems by Lorc, Delapouite and others at{" "}
          <a href="https://game-icons.net">game-icons.net</a> (CC BY 3.0). Cinzel typeface by
          Natanael Gama (SIL OFL). Served by Voilà.
        </p>
      </footer>
    </main>
  );
}
