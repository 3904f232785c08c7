import type { Result } from "../../generated/shared";
import { counted } from "../../kit/words";
import { Stars } from "../../learn/exercise";

/** One student's result at one exercise, at a glance. */
export function Mark({ result }: { result: Result | undefined }) {
  if (!result) {
    return (
      <span class="mark" role="img" aria-label="Not tried">
        ·
      </span>
    );
  }
  const { attempts, hints, stars } = result;
  const effort = [attempts > (stars ? 1 : 0) && `${attempts}×`, hints && "hint"].filter(Boolean);
  return (
    <span class="mark" data-state={stars ? "solved" : "trying"} title={effortOf(result)}>
      {stars ? (
        <Stars count={stars} />
      ) : (
        <b role="img" aria-label="Not solved yet">
          {attempts ? "✗" : "…"}
        </b>
      )}
      {effort.length > 0 && <small>{effort.join(" ")}</small>}
    </span>
  );
}

export const effortOf = ({ attempts, hints }: Result) =>
  [attempts && counted(attempts, "attempt"), hints && "the hint"].filter(Boolean).join(" and ");
