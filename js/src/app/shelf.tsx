import "./shelf.css";
import { GAMES } from "../games";
import { Icon } from "../kit/icon";

/** The games besides Lore, on the home page. */
export function Shelf() {
  const others = GAMES.slice(1);
  if (!others.length) return null;
  return (
    <section class="home-shelf" aria-label="More games">
      {others.map(({ name, title, blurb, emblem, tools = {} }) => (
        <article key={name} class="panel" aria-label={title}>
          <Icon path={emblem} />
          <h2>{title}</h2>
          <p class="faded">{blurb}</p>
          <div>
            <a class="button primary" href={`#/play/${name}`}>
              Start
            </a>
            <a class="button" href={`#/host/${name}`}>
              Invite
            </a>
            {Object.entries(tools).map(([path, tool]) => (
              <a key={path} class="button" href={`#/${name}/${path}`}>
                {tool.title}
              </a>
            ))}
            <a class="button" href={`#/history/${name}`}>
              History
            </a>
          </div>
        </article>
      ))}
    </section>
  );
}
