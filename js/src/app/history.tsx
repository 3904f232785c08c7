import "./history.css";
import { useEffect, useState } from "preact/hooks";
import { gameCalled } from "../games";
import { useAsk } from "../kit/kernel";
import { DeadEnd, Page } from "./bar";
import { AT_A_TIME, Games, type Listed } from "./library";

interface Past {
  careers: { name: string; plays: number; wins: number }[];
  games: Listed[];
}

/** The finished games of one kind, and who has won them. */
export function History({ name }: { name: string }) {
  const ask = useAsk();
  const game = gameCalled(name);
  const [past, setPast] = useState<Past>();
  const [most, setMost] = useState(AT_A_TIME);
  const list = () => game && ask<Past>("library.history", { game: name }).then(setPast);
  useEffect(() => void list(), [name]);
  if (!game) return <DeadEnd title="No such game">There is no game called {name}.</DeadEnd>;
  return (
    <Page title="History">
      <div class="app-sheet library">
        <h1>{game.title}</h1>
        {past?.games.length === 0 && (
          <p class="panel">
            No finished games yet. <a href={`#/play/${name}`}>Start one</a>.
          </p>
        )}
        {past && past.games.length > 0 && <Careers careers={past.careers} />}
        <Games games={past?.games ?? []} most={most} onMore={setMost} onDeleted={list} />
      </div>
    </Page>
  );
}

function Careers({ careers }: Pick<Past, "careers">) {
  return (
    <table class="history-careers panel" aria-label="By player">
      <thead>
        <tr>
          {["Player", "Plays", "Wins", "Share won"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {careers.map(({ name, plays, wins }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{plays}</td>
            <td>{wins}</td>
            <td>{Math.round((100 * wins) / plays)}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
