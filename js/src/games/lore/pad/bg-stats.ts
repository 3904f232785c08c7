// The link that hands a play to the BG Stats app. Its makers describe it at
// https://www.bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites/

import { nameKey, type Play } from "./play";
import { score } from "./scoring";

export function bgStatsLink(play: Play): string {
  const data = {
    sourceName: "Lore Widgets",
    sourcePlayId: play.id,
    playDate: new Date(play.date).toISOString().slice(0, 19).replace("T", " "),
    game: { name: "Lore", sourceGameId: "lore", highestWins: true, noPoints: false },
    players: score(play).ranking.map(({ tally, character, place, total }) => ({
      name: tally.name,
      sourcePlayerId: nameKey(tally.name),
      startPlayer: false,
      role: character,
      rank: place,
      score: total,
      winner: place === 1,
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(data))}`;
}
