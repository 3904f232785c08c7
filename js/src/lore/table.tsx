import "./table.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HintButton, Review } from "../coach";
import { useTrait } from "../kit/kernel";
import { Log } from "../kit/log";
import { Playing } from "../kit/play";
import { PromptBar } from "../kit/prompt";
import type { Sitting } from "../kit/types";
import { Reference } from "../learn/reference";
import { LookUp } from "./card";
import { CharacterBoard, Purse } from "./character-board";
import { DeckBoard } from "./decks";
import { Fields } from "./fields";
import { FinalScore } from "./final";
import { Hand } from "./hand";
import { LoreBoard, Rewards } from "./lore-board";
import { Menu } from "./menu";
import { MerchantBoard } from "./merchant-board";
import { NewsFlash, useNews } from "./news";
import { Sky } from "./sky";
import { Scene } from "./stage";
import { Standings } from "./standings";
import type { View } from "./types";

export type BoardName =
  "fields" | "lore" | "merchant" | "decks" | "character" | "hand" | "players" | "log";

interface Slots {
  /** Fill the window's height, as the only thing on the page. */
  fullPage?: boolean;
  /** Show only these boards. Moves on the others become buttons in the prompt bar. */
  boards?: BoardName[];
  /** Beside the boards, or above them on a phone. */
  aside?: ComponentChildren;
  /** In place of the prompt bar. */
  prompt?: ComponentChildren;
  /** False leaves out the coach's hints. */
  hints?: boolean;
  /** Above everything. */
  banner?: ComponentChildren;
  /** More entries for the menu. */
  menu?: ComponentChildren;
  /** Beside a player's name. */
  seatNote?: (seat: number) => ComponentChildren;
  /** More buttons under the final score. */
  afterGame?: ComponentChildren;
}

const HANDY = ["stay", "draw", "raise", "lower", "trait", "offer", "accept", "hunt"];
const INCIDENTAL = ["play", "give", "relic", "part", "manual"];

/** The whole table, for the sitting that Python serves under the name `service`. */
export function LoreTable({ service, ...slots }: Slots & { service: string }) {
  const sitting = useTrait<Sitting<View> | null>(service);
  if (!sitting) return null;
  return (
    <Playing key={sitting.id} service={service} sitting={sitting}>
      <PlayedTable service={service} view={sitting.view} {...slots} />
    </Playing>
  );
}

/** A position to look at, with no prompt bar and nothing to play. */
export function StillTable({ view, boards }: { view: View; boards?: BoardName[] }) {
  const prompt = view.prompt && { ...view.prompt, moves: [] };
  const nobody = {
    id: "",
    version: 0,
    curtain: null,
    seats: [],
    bots: [],
    can_undo: false,
    trouble: null,
  };
  return (
    <Playing service="" sitting={{ ...nobody, view: { ...view, prompt } }}>
      <div class="table">
        <Boards view={view} boards={boards} />
      </div>
    </Playing>
  );
}

function PlayedTable({ service, view, ...slots }: Slots & { service: string; view: View }) {
  const news = useNews(view);
  const [topic, setTopic] = useState<string | null>(null);
  const [ending, setEnding] = useState<"score" | "table" | "review">("score");
  const showing = (what: typeof ending, label: string) => (
    <button type="button" class="button" onClick={() => setEnding(what)}>
      {label}
    </button>
  );

  if (view.result && ending === "review") {
    return (
      <div class="table reviewing">
        <div>{showing("score", "Back to the final score")}</div>
        <Review service={service} />
      </div>
    );
  }
  const flash = !view.duel && !view.result && (
    <NewsFlash items={news.items} onDismiss={news.dismiss} />
  );
  const hero = view.seat === null ? undefined : view.heroes[view.seat];
  const menu = (
    <Menu standIns={hasStandIns(view)} onRules={() => setTopic("")}>
      {slots.menu}
    </Menu>
  );
  const tools = view.prompt ? (
    <>
      {slots.hints !== false && view.prompt.moves.length > 1 && <HintButton service={service} />}
      <button
        type="button"
        class="button round"
        aria-label="Explain this"
        onClick={() => setTopic(view.prompt?.kind ?? "")}
      >
        ?
      </button>
    </>
  ) : (
    ending === "table" && showing("score", "Final score")
  );
  return (
    <LookUp.Provider value={setTopic}>
      <div class={`table ${slots.fullPage ? "full-page" : ""}`} data-table>
        {slots.banner}
        <Boards view={view} tools={menu} flash={flash} {...slots} />
        <div class="dock">
          <div class="stage">
            <Scene view={view} result={news.duel} onSeen={news.dismiss} />
            {view.score && !news.duel && ending === "score" && (
              <FinalScore service={service} score={view.score}>
                {slots.afterGame}
                {showing("review", "Review the game")}
                {showing("table", "See the table")}
              </FinalScore>
            )}
          </div>
          {flash}
          {slots.prompt || (
            <PromptBar
              handy={HANDY}
              incidental={INCIDENTAL}
              tools={tools}
              status={hero && <Purse hero={hero} />}
            />
          )}
        </div>
        {topic !== null && (
          <Reference service={service} topic={topic} onClose={() => setTopic(null)} />
        )}
      </div>
    </LookUp.Provider>
  );
}

function Boards({
  view,
  boards,
  aside,
  seatNote,
  tools,
  flash,
}: Slots & { view: View; tools?: ComponentChildren; flash?: ComponentChildren }) {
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
