import "./home.css";
import swords from "icon:crossed-swords";
import hourglass from "icon:hourglass";
import sunrise from "icon:sunrise";
import tavern from "icon:tavern-sign";
import { useContext } from "preact/hooks";
import { FEATURED } from "../games";
import { Icon } from "../kit/icon";
import { Landscape } from "./landscape";
import { Serverless } from "./serverless";
import { Shelf } from "./shelf";

const SHARED = [
  ["play", swords, "Play", "Pass one screen around, or face the bots."],
  ["continue", hourglass, "Continue", "Pick up a game, or open a save."],
  ["join", tavern, "Host or join", "One table, with everyone on their own phone."],
] as const;

const OWN = Object.entries(FEATURED.pages ?? {}).map(
  ([path, { emblem, title, blurb }]) => [path, emblem, title, blurb] as const,
);

/** The game's own pages take every other place. */
const DOORS = SHARED.flatMap((door, at) => [door, ...OWN.slice(at, at + 1)]);

export function Home() {
  const serverless = useContext(Serverless);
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
        <a href="#/lore/tracker" class="home-door to-tracker">
          <span class="home-emblem">
            <Icon path={sunrise} />
          </span>
          <h2>Tracker</h2>
          <p>Playing with the box? Keep the turns and work out the duels on one phone.</p>
        </a>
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
          Natanael Gama (SIL OFL). {serverless ? "Runs on Pyodide." : "Served by Voilà."}
        </p>
      </footer>
    </main>
  );
}
