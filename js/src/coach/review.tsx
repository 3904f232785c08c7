import "./review.css";
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayView, Story } from "../generated/shared";
import { useAsk } from "../kit/kernel";
import type { TablePath } from "../kit/play";
import { useAnswer } from "./answer";
import { Chances, chancesAt, percent } from "./chart";
import { Lapses } from "./lapses";

/** How far down the window the table may begin and still be said to show. */
const LOWEST_TABLE = 0.75;

interface ReviewProps<View> {
  service: TablePath;
  /** Draws a position. */
  still: ComponentType<{ view: View }>;
}

/** A finished game, gone over by the coach of the table that Python serves as `service`. */
export function Review<View>({ service, still }: ReviewProps<View>) {
  const story = useAnswer(`${service}.coach.review`, {});
  if (story) return <Replay service={service} story={story} still={still} />;
  return (
    <p class="panel" role="status">
      {story === null ? "This game cannot be reviewed." : "The coach is replaying the game…"}
    </p>
  );
}

function Replay<View>({
  service,
  story,
  still: StillTable,
}: { service: TablePath; story: Story } & Pick<ReviewProps<View>, "still">) {
  const { players, moves } = story;
  const [number, setNumber] = useState(moves.length);
  const [seat, setSeat] = useState(story.seat);
  const findings = useAnswer(`${service}.coach.costliest`, { seat });
  const lapses = findings?.lapses;
  // The chart would take turns with the decisions, and so delay the first of them.
  const begun = findings === null || Boolean(lapses?.length || findings?.progress);
  const chart = useAnswer(`${service}.coach.chances`, {}, begun);
  const position = usePosition<View & PlayView>(service, number);

  const seek = (to: number) => setNumber(Math.max(0, Math.min(to, moves.length)));
  const replay = useRef<HTMLDivElement>(null);
  /** On a small screen the table is below the list, where nobody would see it change. */
  function showDecision(to: number) {
    seek(to);
    const tableTop = replay.current?.getBoundingClientRect().bottom ?? 0;
    if (tableTop > innerHeight * LOWEST_TABLE) replay.current?.scrollIntoView({ block: "center" });
  }
  const move = moves[number];
  const lapse = lapses?.find((each) => each.number === number);
  const caption = move ? `${players[move.seat]}: ${move.label}` : position?.view.result?.reason;
  const place = move ? `Move ${number + 1} of ${moves.length}` : "The end";
  const chances = chancesAt(chart, number);
  const standing = players.map((name, each) => `${name} ${percent(chances?.[each])}`);
  const step = (by: number, label: string, arrow: string) => (
    <button
      type="button"
      class="button round"
      aria-label={label}
      data-repeats
      onClick={() => seek(number + by)}
    >
      {arrow}
    </button>
  );

  return (
    <section class="review" aria-label="Game review">
      <div class="review-findings">
        <Chances
          story={story}
          chart={chart}
          number={number}
          flags={lapses?.map((each) => each.number) ?? []}
          onSeek={seek}
        />
        <Lapses {...{ players, seat, findings, number }} onSeat={setSeat} onSeek={showDecision} />
      </div>
      <div class="review-replay panel" ref={replay}>
        {step(-1, "Previous move", "‹")}
        <input
          type="range"
          min={0}
          max={moves.length}
          value={number}
          aria-label="Replay"
          aria-valuetext={`${place}. Estimated chances: ${standing.join(", ")}`}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        {step(1, "Next move", "›")}
        <p role="status">
          <span class="faded">{place}.</span> <b>{caption}</b>
          {lapse && (
            <span class="review-better">
              Better: {lapse.better}. {lapse.reason}
            </span>
          )}
        </p>
      </div>
      <div data-position={position?.number} data-stale={position?.number !== number}>
        {position && <StillTable view={position.view} />}
      </div>
    </section>
  );
}

/** One request at a time, so that dragging the slider leaves no queue to wait for. */
function usePosition<View>(service: TablePath, number: number) {
  const ask = useAsk();
  const [position, setPosition] = useState<{ number: number; view: View }>();
  const busy = useRef(false);
  useEffect(() => {
    if (busy.current || position?.number === number) return;
    busy.current = true;
    ask(`${service}.coach.position`, { number }).then((view) => {
      busy.current = false;
      if (view) setPosition({ number, view: view as View });
    });
  }, [ask, service, number, position]);
  return position;
}
