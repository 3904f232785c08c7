// Written by `make generate` from the types in Python. Do not edit.

export interface AppSnapshot {
  site: SiteInfo;
  room: RoomSnapshot | null;
}

export interface AttemptSnapshot {
  /** Tells the page which exercise this is. */
  key: string;
  goal: string;
  has_hint: boolean;
  hint: string | null;
  /** Given away after a few misses. */
  solution: string[] | null;
  boards: string[];
  /** None for a question with no position. */
  table: SessionSnapshot | null;
  /** None for a task, which is answered by playing. Empty if the answer is typed. */
  choices: string[] | null;
  tried: string[];
  status: "open" | "solved" | "wrong";
  reason: string;
  stars: number;
}

export interface BotLesson {
  title: string;
  stages: BotStage[];
}

export interface BotRun {
  status: Status;
  text: string;
  /** Only the lines in the student's own file. */
  traceback: string;
  printed: string;
}

export interface BotStage {
  title: string;
  html: string;
  goal: string;
  hint: string;
  /** The code that the editor begins with. */
  starter: string;
  view: PlayView;
  boards: string[];
  /** The label and verb of each move that the bot is first offered. */
  moves: string[];
}

export interface Career {
  name: string;
  plays: number;
  wins: number;
}

export interface Chart {
  /** From 0 to 1. Until it is 1, asking again gives more. */
  progress: number;
  moments: Moment[];
}

export interface CheckedUpload {
  problems: Problem[];
  notes: string[];
  /** The pack to play with from now on, if there are no problems. */
  kept?: NamedPack;
}

export interface ClassSnapshot {
  key: string;
  code: string;
  title: string;
  role: Role;
  /** A student's has their own row alone, and a stranger's has none. */
  grid: Grid;
  /** For the teacher: how many students are missing from it, as their records cannot be read. */
  damaged: number;
  trouble: string | null;
  gone: boolean;
}

export interface ClassesSnapshot {
  current: ClassSnapshot | null;
}

export type Door = "game" | "table" | "screen";

export interface Findings {
  /** From 0 to 1. Until it is 1, asking again gives more. */
  progress: number;
  /** The worst so far. */
  lapses: Lapse[];
}

export interface GameResult {
  winners: string[];
  reason: string;
  /** By name. Totals alone are no ranking, since a tie may have been broken. */
  totals: Record<string, number>;
}

export interface Grid {
  lessons: GridLesson[];
  rows: GridRow[];
}

export interface GridColumn {
  /** That of its results. */
  key: string;
  title: string;
  goal: string;
  /** Of its stage in its lesson. None if this site has no such stage. */
  place: number | null;
  tried: number;
  solved: number;
  /** The commonest, first. */
  wrong: WrongAnswer[];
}

export interface GridLesson {
  id: string;
  title: string;
  /** Whether it is one of the teacher's own, or a student has begun it. */
  current: boolean;
  columns: GridColumn[];
}

export interface GridRow {
  id: string;
  name: string;
  from_file: boolean;
  released: boolean;
  results: Record<string, Result>;
}

export interface Hint {
  decision: number;
  verb: string;
  target: string;
  why: string;
}

export interface Lapse {
  number: number;
  period: string;
  question: string;
  played: string;
  better: string;
  reason: string;
  cost: number;
  error: number;
}

export interface LearnSnapshot {
  /** Tells the page which stage is open. */
  key: string;
  exercise: AttemptSnapshot | null;
  table: SessionSnapshot | null;
  replay: ReplaySnapshot | null;
  /** At this stage, with what the page said of earlier visits. The page keeps it for the next. */
  result: Result;
}

export interface ListedClass {
  code: string;
  title: string;
  role: Role;
  opened: number;
}

export interface ListedGame {
  id: string;
  title: string;
  /** None for a pass-and-play game. */
  code: string | null;
  players: string[];
  status: string;
  damaged: boolean;
  touched: number;
  /** Whether it has been left for so long that it will be deleted. */
  overdue: boolean;
  may_download: boolean;
  may_delete: boolean;
}

export interface ListedLesson {
  id: string;
  /** None for a teacher's own. */
  number: number | null;
  title: string;
  summary: string;
  stages: ListedStage[];
}

export interface ListedStage {
  title: string;
  html: string;
  shows: "exercise" | "table" | "replay" | "tool" | "text";
  /** Whether it is one of those that end the lesson, and teach nothing new. */
  exercise: boolean;
  /** Those that its table is limited to. */
  boards: string[] | null;
  tool: ListedTool | null;
}

export interface ListedTool {
  name: string;
  snapshot: Record<string, unknown>;
}

export interface LogEntry {
  /** Its place among the entries that this seat may read. */
  number: number;
  kind: string;
  /** Whose doing it was, if anyone's. */
  seat: number | null;
  text: string;
  /** The id of the card that it is about. */
  card?: string;
  /** The figures behind the text, such as dice and the terms of a sum. */
  detail?: unknown;
}

export interface Moment {
  /** How many moves had been made. */
  number: number;
  period: string;
  /** Each seat's chance of winning, which teammates have alike. */
  chances: number[];
}

export interface NamedFile {
  name: string;
  data: string;
}

export interface NamedPack {
  name: string;
  tables: Record<string, Record<string, string>[]>;
}

export interface OfferedMove {
  seat: number;
  /** The number of the decision that it answers. */
  decision: number;
  verb: string;
  /** The thing to touch, as `kind` or `kind:which`. Empty if there is none. */
  target: string;
  label: string;
}

export interface PastGames {
  careers: Career[];
  games: ListedGame[];
}

export interface PastMove {
  seat: number;
  label: string;
}

export interface Plan {
  game: string;
  players: string[];
  bots: Record<number, string>;
  options: Record<string, unknown>;
  pack: Record<string, Record<string, string>[]> | null;
}

export interface PlayView {
  game: string;
  players: string[];
  /** Whose view it is. None for a spectator. */
  seat: number | null;
  /** The seats that have a decision to make. */
  waiting: number[];
  /** None once the game is over. */
  prompt: Prompt | null;
  /** None until the game is over. */
  result: GameResult | null;
  /** The emblem on each seat's token. */
  tokens: string[];
  /** Why each kind of target is out of reach, for when the prompt gives no reason. */
  unavailable: Record<string, string>;
}

export interface Problem {
  sheet: string;
  /** As the spreadsheet numbers it. */
  row: number | null;
  column: string | null;
  message: string;
}

export interface Prompt {
  /** The name of the step that asks. */
  kind: string;
  text: string;
  /** Whether the choices show something that only their seat may see. */
  private: boolean;
  /** Empty unless this seat is asked. */
  moves: OfferedMove[];
  /** Why a target is not on offer, by the target or its kind. */
  refusals: Record<string, string>;
}

export interface ReplaySnapshot {
  step: number;
  steps: number;
  view: View;
  boards: string[];
  story: string;
}

export interface RequestView {
  seat: number;
  /** Shown to both the asker and the host. */
  pin: number;
  yours: boolean;
}

export interface Result {
  /** The misses, and the solution. A solution from before attempts were counted has 0. */
  attempts: number;
  hints: number;
  /** 0 until it is solved. */
  stars: number;
  /** The first few wrong answers, each once. */
  wrong: string[];
}

export type Role = "teacher" | "student" | "stranger";

export interface RoomSnapshot {
  key: string;
  game: string;
  /** In the lobby it names the variant too. */
  title: string;
  /** None for a pass-and-play game. */
  code: string | null;
  started: boolean;
  table: SessionSnapshot | null;
  seats: SeatView[];
  seat: number | null;
  /** As the table's owner, or in the owner's place. */
  is_host: boolean;
  is_owner: boolean;
  /** The seat whose player acts as host, while the owner is gone or replaced. */
  deputy: number | null;
  /** Whether any player may start the game or call the rematch, as nobody has for so long. */
  host_is_idle: boolean;
  manages: boolean;
  watchers: number;
  /** How many others would be left out if the game began now. */
  standing: number;
  unseated: Unseating | null;
  /** This visitor's own, and everyone's if they manage the seats. */
  requests: RequestView[];
  rematch: string | null;
  characters: Record<string, string>;
  /** In the lobby, what whoever sits there will play with, if the game has any such thing. */
  at_each_chair: string[];
  bots: Record<string, string>;
  fewest_players: number;
  longest_name: number;
  idle_minutes: number;
  trouble: string | null;
  gone: boolean;
}

export interface SeatMenu {
  /** A line about each bot that a seat can be handed to. Empty unless it is pass-and-play. */
  bot_choices: Record<string, string>;
  /** By seat, with None for a person. */
  bot_names: (string | null)[];
  /** The seats of bots that were written in a notebook, which a save cannot hold. */
  own_bots: number[];
  /** What passing automatically gives up. Empty if the game asks nothing of the kind. */
  reactions: string;
  /** Those of this page's seats that pass automatically. */
  passing: number[];
}

export interface SeatView {
  /** Blank for an empty chair. */
  name: string;
  character: string;
  bot: string | null;
  /** Whether it is a person's, even while a bot minds it. */
  held: boolean;
  here: boolean;
  /** Whether the table has waited `idle_minutes` for it. */
  idle: boolean;
  /** Whether it can be given away, since no person is playing it. */
  spare: boolean;
  /** Whether it was this visitor's until it was freed. */
  was_yours: boolean;
  is_host: boolean;
}

export interface SessionSnapshot {
  id: string;
  /** Grows with every move and undo. */
  version: number;
  view: PlayView;
  /** The seat whose secrets are hidden until its player is ready. */
  curtain: number | null;
  /** The seats played from this page. */
  seats: number[];
  bots: number[];
  can_undo: boolean;
  /** Why a bot cannot move. */
  trouble: string | null;
  /** If that is because the reader's own bot raised. */
  traceback?: string;
  /** Why nothing can be played just now, if that is not for want of someone else's move. */
  locked?: string;
  seating?: SeatMenu;
}

export interface SetupChoices {
  fewest_players: number;
  most_players: number;
  longest_name: number;
  bots: Record<string, string>;
}

export interface SiteInfo {
  shared: boolean;
  public_url: string | null;
  lan_url: string | null;
  /** None in a notebook, where the app has no server of its own. */
  emblems_url: string | null;
}

export type Status = "solved" | "wrong" | "raced" | "failed";

export interface Story {
  players: string[];
  /** Whose decisions to show first. */
  seat: number;
  moves: PastMove[];
}

export interface Ticket {
  ticket: string;
  minutes: number;
}

export interface Traits {
  entries: LogEntry[];
  player: number | string | null;
  seat: number | string | null;
  step: number;
  steps: number;
}

export type Unseating = "removed" | "late" | "moved" | "replaced" | "refused";

export interface Usage {
  /** As in "raise <which> by <number>". */
  pattern: string;
  example: string;
  /** The words that its slots take, where they are a fixed few. */
  choices: string;
}

export interface View {
  game: string;
  players: string[];
  /** Whose view it is. None for a spectator. */
  seat: number | null;
  /** The seats that have a decision to make. */
  waiting: number[];
  /** None once the game is over. */
  prompt: Prompt | null;
  /** None until the game is over. */
  result: GameResult | null;
  /** The emblem on each seat's token. */
  tokens: string[];
  /** Why each kind of target is out of reach, for when the prompt gives no reason. */
  unavailable: Record<string, string>;
  /** The last 40 entries that this seat may read. */
  log: LogEntry[];
}

export interface Wording {
  text: string;
  /** With `[icon]` names in place of some words. */
  brief: string;
}

export interface WrongAnswer {
  answer: string;
  students: number;
}
