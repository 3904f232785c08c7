import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../generated/lore";
import { Log } from "../../kit/log";
import { Still, seated, TableFrame, type TableProps } from "../../table/frame";
import { Menu } from "../../table/menu";
import { LookUp } from "./card";
import { CharacterBoard } from "./character-board";
import { DeckBoard } from "./decks";
import { DuelScene } from "./duel";
import { Fields } from "./fields";
import { FinalScore } from "./final";
import { Hand } from "./hand";
import { LoreBoard, Rewards } from "./lore-board";
import { MerchantBoard } from "./merchant-board";
import { NewsFlash, useNews } from "./news";
import { ExplainedPurse } from "./purse";
import { Reference } from "./reference/reference";
import { Sky } from "./sky";
import { sceneOf } from "./stage";
import { Standings } from "./standings";

type BoardName =
  "fields" | "lore" | "merchant" | "decks" | "character" | "hand" | "players" | "log";

interface Arrangement extends Pick<TableProps, "boards"> {
  /** Beside the boards, or above them on a phone. */
  aside?: ComponentChildren;
}

const HANDY = ["stay", "draw", "raise", "lower", "trait", "offer", "accept", "hunt"];
const INCIDENTAL = ["play", "give", "relic", "part", "manual"];

export const LoreTable = seated<TableProps & Arrangement, View>(PlayedTable);

export function StillTable({ view, boards }: { view: View } & Arrangement) {
  return (
    <Still view={view}>
      <LookUp.Provider value={null}>
        {view.duel && <DuelScene duel={view.duel} />}
        <Boards view={view} boards={boards} />
      </LookUp.Provider>
    </Still>
  );
}

function PlayedTable({ view, ...props }: TableProps & Arrangement & { view: View }) {
  const { service } = props;
  const news = useNews(view);
  const [topic, setTopic] = useState<string | null>(null);
  const flash = !view.duel && !view.result && (
    <NewsFlash items={news.items} onDismiss={news.dismiss} />
  );
  const hero = view.seat === null ? undefined : view.heroes[view.seat];
  const menu = (
    <Menu title="Lore" standIns={hasStandIns(view)} onRules={() => setTopic("")}>
      {props.menu}
    </Menu>
  );
  return (
    <LookUp.Provider value={setTopic}>
      <TableFrame
        {...props}
        still={StillTable}
        scene={sceneOf(view, news.duel, news.dismiss)}
        flash={flash}
        outcome={view.score && <FinalScore service={service} score={view.score} />}
        handy={HANDY}
        incidental={INCIDENTAL}
        status={hero && <ExplainedPurse hero={hero} />}
        onExplain={() => setTopic(view.prompt?.kind ?? "")}
      >
        <Boards {...props} view={view} tools={menu} flash={flash} />
        {topic !== null && (
          <Reference
            service={`${service}.reference`}
            topic={topic}
            onClose={() => setTopic(null)}
          />
        )}
      </TableFrame>
    </LookUp.Provider>
  );
}

interface BoardsProps extends Arrangement, Pick<TableProps, "seatNote"> {
  view: View;
  tools?: ComponentChildren;
  flash?: ComponentChildren;
}

function Boards({ view, boards, aside, seatNote, tools, flash }: BoardsProps) {
  const has = (board: BoardName) => !boards || boards.includes(board);
  const hero = view.heroes[view.seat ?? view.clock.turn];
  return (
    <div class={`boards ${boards ? "some" : ""}`}>
      <Sky clock={view.clock} tools={tools}>
        {has("fields") && <Fields fields={view.fields} />}
      </Sky>
      <div class="boards-middle">
        {has("lore") && (
          <LoreBoard {...view.lore}>
            <Rewards rewards={view.rewards} />
          </LoreBoard>
        )}
        {has("merchant") && <MerchantBoard merchant={view.merchant} actions={view.actions} />}
        {has("decks") && <DeckBoard decks={view.decks} />}
      </div>
      <div class="boards-side">
        {aside && <div class="aside">{aside}</div>}
        {has("players") && <Standings heroes={view.heroes} seatNote={seatNote} />}
        {flash}
        {has("log") && <Log entries={view.log} />}
      </div>
      <div class="boards-own">
        {hero && has("character") && <CharacterBoard hero={hero} />}
        {hero && has("hand") && <Hand hero={hero} />}
      </div>
    </div>
  );
}

function hasStandIns({ fields, heroes, merchant, decks }: View): boolean {
  const cards = [
    ...fields.flatMap((field) => [field.card, field.quests.top]),
    ...heroes.flatMap((hero) => [hero.character, ...hero.events, ...hero.relics]),
    ...merchant.market,
    decks.monsters.top,
    decks.companions.top,
  ];
  return cards.some((card) => card?.stand_in);
}
