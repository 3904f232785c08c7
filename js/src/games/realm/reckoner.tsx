import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { ListedContest, Reckoning } from "../../generated/realm";
import { useModel } from "../../kit/kernel";
import { ask } from "../../kit/requests";
import { useDraft } from "../../kit/storage";
import { capital } from "../../kit/words";
import { OddsChart } from "./odds";

const Form = v.object({
  contest: v.string(),
  attribute: v.string(),
  against: v.string(),
  less: v.string(),
  roll: v.string(),
  their_roll: v.string(),
  die: v.string(),
  dice: v.number(),
});

/** What belongs to one contest, and is cleared when another is chosen. */
const AFRESH = { less: "0", roll: "", their_roll: "" };

interface ReckonerProps {
  contests: ListedContest[];
  die: number[];
  dice: number;
}

/** The odds and the outcome of any contest. Python reads the figures just as they are typed. */
export function Reckoner({ contests, die, dice }: ReckonerProps) {
  const model = useModel();
  // A draft is of these dice, so that one typed before the pack was corrected does not hide that.
  const [draft, setTyped] = useDraft(`codex:${dice}:${die}`, Form);
  const [usual] = useState({
    contest: contests[0]?.name ?? "",
    attribute: "3",
    against: "2",
    ...AFRESH,
    die: die.join(" "),
    dice,
  });
  const typed = draft ?? usual;
  const [answer, setAnswer] = useState<Reckoning | Error>();
  useEffect(() => {
    let current = true;
    const show = (got: Reckoning | Error) => current && setAnswer(got);
    ask(model, "codex.reckon", typed).then(show, show);
    return () => {
      current = false;
    };
  }, [model, typed]);

  const contest = contests.find(({ name }) => name === typed.contest);
  const field = (name: keyof typeof typed, label: string, placeholder = "0") => (
    <label data-field={name}>
      {label}
      <input
        value={typed[name]}
        placeholder={placeholder}
        maxLength={60}
        autocomplete="off"
        onInput={(event) => setTyped({ ...typed, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    contest && (
      <div class="realm-reckoner panel">
        <label data-field="contest">
          Action or spell
          <select
            value={typed.contest}
            onChange={(event) =>
              setTyped({ ...typed, ...AFRESH, contest: event.currentTarget.value })
            }
          >
            {contests.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
        {field("attribute", `Your ${capital(contest.attribute)}`)}
        {contest.against && field("against", `Their ${capital(contest.against)}`)}
        {contest.less && field("less", `Less: ${contest.less}`)}
        <p class="faded">Add Helpers, Assists and boons as a sum, such as 3+2-1.</p>
        <div role="status">
          {answer instanceof Error ? (
            <p class="realm-mistake">{answer.message}</p>
          ) : (
            answer && (
              <>
                <OddsChart odds={answer.odds} />
                {answer.outcome && <h3>{answer.outcome}</h3>}
              </>
            )
          )}
        </div>
        {field("roll", "Your roll", "Not rolled yet")}
        {contest.against && field("their_roll", "Their roll", "Not rolled yet")}
        {field("die", "The faces of each die (stand-ins: type your own)", "")}
        <label>
          Dice rolled together
          <select
            value={typed.dice}
            onChange={(event) => setTyped({ ...typed, dice: Number(event.currentTarget.value) })}
          >
            {[1, 2, 3, 4, 5].map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      </div>
    )
  );
}
