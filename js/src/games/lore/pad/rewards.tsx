import "./rewards.css";
import type { Award } from "../../../generated/lore";
import { Icon } from "../../../kit/icon";
import { capital } from "../../../kit/words";
import { goTo, toggleLeader, withPlay } from "./draft";
import { Button, Cube, measureIcon, Screen, StandIn } from "./look";
import { type Player, type Reward, STAND_INS } from "./play";
import { MEASURE_NAMES, measure, score } from "./scoring";
import type { Editing } from "./sheet";

interface RewardsProps extends Editing {
  /** The owner has never said what their rewards are. */
  unset: boolean;
  onChange: () => void;
  onFinish: () => void;
}

/** The End Game Rewards, worked out from the sheet. */
export function Rewards({ draft, edit, unset, onChange, onFinish }: RewardsProps) {
  const { play } = draft;
  const offering = unset && play.rewards.length === 0;
  const rewards = offering ? STAND_INS : play.rewards;
  const { awards } = score({ ...play, rewards });
  const standIns = rewards.some((reward) => reward.stand_in);
  const noGems =
    rewards.some(({ most }) => most === "gems") && play.players.every(({ tally }) => !tally.gems);

  function finishWithStandIns() {
    edit((now) => withPlay(now, { rewards: STAND_INS }));
    onFinish();
  }

  return (
    <Screen
      actions={
        offering ? (
          <>
            <Button onClick={onFinish}>Without rewards</Button>
            <Button onClick={finishWithStandIns}>With stand-ins</Button>
            <Button primary onClick={onChange}>
              Set the rewards from my cards
            </Button>
          </>
        ) : (
          <>
            <Button onClick={onChange}>Change</Button>
            <Button primary onClick={onFinish}>
              Reveal the winner
            </Button>
          </>
        )
      }
    >
      <h2>End Game Rewards</h2>
      {standIns && (
        <p class="pad-note">
          <b>These are stand-ins,</b> not the published cards, and could name the wrong winner. Set
          yours once, and the pad remembers them.
        </p>
      )}
      {rewards.length === 0 && <p class="faded">This sheet has no End Game Rewards.</p>}
      <ul class="pad-rewards">
        {rewards.map((reward, index) => (
          <RewardCard
            key={index}
            reward={reward}
            award={awards[index] as Award}
            players={play.players}
            onTap={(name) => edit((now) => toggleLeader(now, index, name))}
          />
        ))}
      </ul>
      {noGems && (
        <Button onClick={() => edit((now) => goTo(now, { field: "gems", seat: 0 }))}>
          Enter the gems
        </Button>
      )}
    </Screen>
  );
}

interface RewardCardProps {
  reward: Reward;
  award: Award;
  players: Player[];
  onTap: (name: string) => void;
}

function RewardCard({ reward, award, players, onTap }: RewardCardProps) {
  const { most } = reward;
  const rule = most ? `Most ${MEASURE_NAMES[most]}` : "Tap who leads";
  const plain = award.leaders.length === 1 || (!most && award.leaders.length === 0);
  return (
    <li data-cancelled={award.leaders.length > 2}>
      <header>
        <Icon path={measureIcon(most)} />
        <div>
          <h3>{reward.name}</h3> {reward.stand_in && <StandIn />}
          <p aria-live="polite">
            {rule}. {!plain && <b>{capital(award.reason)}.</b>}
          </p>
        </div>
        <span class="pad-seal">
          {reward.points}
          <span class="unseen"> points</span>
        </span>
      </header>
      <div class="pad-claims">
        {players.map(({ tally, colour }) => {
          const leads = award.leaders.includes(tally.name);
          const claim = (
            <>
              <span>{tally.name}</span>
              <span>
                <Cube colour={colour} /> {most && measure(tally, most)}{" "}
                {leads && award.leaders.length <= 2 && <b>+{award.each}</b>}
              </span>
            </>
          );
          const look = { "data-colour": colour, "data-leads": leads };
          return most ? (
            <div key={colour} {...look}>
              {claim}
            </div>
          ) : (
            <button
              key={colour}
              type="button"
              {...look}
              aria-pressed={leads}
              onClick={() => onTap(tally.name)}
            >
              {claim}
            </button>
          );
        })}
      </div>
    </li>
  );
}
