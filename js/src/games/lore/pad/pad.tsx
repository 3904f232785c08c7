import "./pad.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useConfirm } from "../../../kit/confirm";
import { useDraft, useStorage } from "../../../kit/storage";
import { StorageBanner } from "../../../kit/storage-banner";
import { capital } from "../../../kit/words";
import { BackupReminder } from "./backup";
import { bgStatsLink } from "./bg-stats";
import { type Draft, draftOf, reseat, STEPS, type Step, settle, withPlay } from "./draft";
import { History } from "./history";
import { Button, dayOf, Screen, Tool } from "./look";
import {
  findPlay,
  isUnkept,
  keepPlays,
  remember,
  rememberPlayers,
  type Sheets,
  settings,
} from "./memory";
import { Outcome } from "./outcome";
import {
  blankTally,
  caveatOf,
  isBlank,
  namesOf,
  newId,
  type Play,
  type Reward,
  STAND_INS,
  samePlay,
} from "./play";
import { Players, type Seat } from "./players";
import { DISCARD_SHEET, dropColumns, dropCorrection } from "./questions";
import { Rewards } from "./rewards";
import { formsOf, RewardsDialog, RewardsDraft } from "./rewards-form";
import { score } from "./scoring";
import {
  EntryChoices,
  type PackRewards,
  RewardsSummary,
  type Rules,
  SettingsDialog,
} from "./settings";
import { ShareDialog } from "./share";
import { type Edit, Sheet } from "./sheet";

interface PadProps {
  /** Tells this pad's half-filled forms from those of other pads. */
  name?: string;
  sheets: Sheets;
  /** Rules for this pad alone. With them, no change to its rules is remembered. */
  given?: Partial<Rules>;
  /** The owner's own cards, which serve until rewards are set on the pad. */
  pack?: PackRewards;
}

/** From the players to the winner, a step at a time. It is as tall as its parent. */
export function Pad({ name = "sheet", sheets, given, pack }: PadProps) {
  useStorage();
  const [inHistory, setInHistory] = useState(false);
  const [dialog, setDialog] = useState<"settings" | "share" | null>(null);
  const [rewardsDraft, setRewardsDraft] = useDraft(`pad:${name}:rewards`, RewardsDraft);
  const confirm = useConfirm();
  const [overrides, setOverrides] = useState(given);
  const close = () => setDialog(null);

  const correcting = sheets.correction.get() !== null;
  const slot = correcting ? sheets.correction : sheets.own;
  const draft = slot.get();
  const step = draft?.step ?? "players";
  /** The play that a change of rules applies to. A finished one counts only while it is shown. */
  const current = inHistory && step === "result" ? undefined : draft?.play;
  const { rewards, options } = settings.get();
  const usual: Rules = { rewards: rewards ?? pack?.rewards ?? null, options, ...overrides };
  const rules: Rules = current
    ? {
        options: current.options,
        rewards: current.rewards.length ? current.rewards : usual.rewards && [],
      }
    : usual;

  // Each edit starts from what is stored now, which another tab may have changed.
  const edit: Edit = (change) => {
    const now = slot.get();
    if (now) slot.set(change(now));
  };

  function go(step: Step) {
    setInHistory(false);
    edit((now) => ({ ...settle(now), step }));
  }

  /** Whether a sheet that corrects a finished play may be dropped. */
  const mayDrop = async (sheet: Draft | null) =>
    !sheet || !isUnkept(sheet) || confirm(dropCorrection(sheet.play));

  const start: Seat = async (seating, date) => {
    const rewards = unclaimed(usual.rewards ?? []);
    // Rules that were set for the new game went to the last one's sheet too, and correct nothing.
    const kept = draft && findPlay(draft.play.id);
    const onlyRules = kept && samePlay(draft.play, { ...kept, rewards, options: usual.options });
    if (!onlyRules && !(await mayDrop(draft))) return false;
    const players = seating.map(({ name, colour, character }) => ({
      tally: blankTally(name),
      colour,
      character,
    }));
    const play = { id: newId(), date, players, rewards, options: usual.options };
    // Another tab may have just begun one.
    if (slot.get()?.play.id === draft?.play.id) slot.set(draftOf(play));
    rememberPlayers(play);
    return true;
  };

  const changePlayers: Seat = async (seating, date) => {
    const losing = (draft?.play.players ?? []).filter(
      ({ tally }) => !isBlank(tally) && !seating.some(({ was }) => was === tally.name),
    );
    if (losing.length && !(await confirm(dropColumns(namesOf(losing))))) return false;
    edit((now) => withPlay(reseat(now, seating), { date }));
    return true;
  };

  function changeRules(changes: Partial<Pick<Play, "rewards" | "options">>) {
    if (current) edit((now) => withPlay(now, changes));
    if (current && step === "result") keepPlays([slot.get()?.play ?? current]);
    if (current && correcting) return;
    const lasting = changes.rewards ? { rewards: unclaimed(changes.rewards) } : changes;
    if (overrides) setOverrides({ ...overrides, ...lasting });
    else remember(lasting);
  }

  function editRewards() {
    const rewards = (rules.rewards?.length ? rules.rewards : usual.rewards) ?? STAND_INS;
    setRewardsDraft({ forms: formsOf(rewards), changed: false });
  }

  function finish() {
    const play = slot.get()?.play;
    if (!play) return;
    keepPlays([play]);
    if (!correcting) rememberPlayers(play);
    go("result");
  }

  async function correct(play: Play) {
    const other = sheets.correction.get();
    if (other && other.play.id !== play.id) {
      if (!(await mayDrop(other))) return;
      sheets.correction.set(null);
    }
    const holder = sheets.own.get()?.play.id === play.id ? sheets.own : sheets.correction;
    const begun = holder.get();
    if (!begun || begun.step === "result" || !isUnkept(begun)) holder.set(draftOf(play));
    setInHistory(false);
  }

  function putAway() {
    slot.set(null);
    setInHistory(correcting);
  }

  function forget({ id }: Play) {
    for (const each of Object.values(sheets)) if (each.get()?.play.id === id) each.set(null);
  }

  /** A sheet that only shows one of them goes, or its next edit would put the old play back. */
  function replace(plays: Play[]) {
    const idle = Object.values(sheets)
      .flatMap((each) => each.get() ?? [])
      .filter((sheet) => !isUnkept(sheet));
    keepPlays(plays);
    for (const sheet of idle.filter(isUnkept)) forget(sheet.play);
  }

  function screen() {
    if (inHistory) return <History onCorrect={correct} onDelete={forget} onReplace={replace} />;
    if (!draft || step === "players") {
      const play = draft?.play;
      const draftName = ["pad", name, play?.id, ...namesOf(play?.players ?? [])].join(":");
      const finished = play && !correcting && findPlay(play.id);
      return (
        <Players
          key={draftName}
          {...{ draftName, play }}
          onStart={!play || finished ? start : undefined}
          onSave={changePlayers}
          onClear={async () => (await confirm(DISCARD_SHEET)) && putAway()}
        >
          <EntryChoices />
          <RewardsSummary rewards={rules.rewards} onChange={editRewards} />
        </Players>
      );
    }
    if (step === "sheet") return <Sheet draft={draft} edit={edit} />;
    if (step === "rewards") {
      return (
        <Rewards
          draft={draft}
          edit={edit}
          unset={!rules.rewards}
          onChange={editRewards}
          onFinish={finish}
        />
      );
    }
    return (
      <Screen
        actions={
          <>
            {/* Leftmost, where a second tap on "Reveal the winner" does not land. */}
            <Button onClick={putAway}>{correcting ? "Done" : "New game"}</Button>
            <Button onClick={() => go("sheet")}>Correct</Button>
            <Button primary onClick={() => setDialog("share")}>
              Share
            </Button>
          </>
        }
      >
        <Outcome
          score={score(draft.play)}
          caveat={caveatOf(draft.play)}
          suspense={settings.get().hide_totals}
        />
        <a class="button" href={bgStatsLink(draft.play)} target="_blank" rel="noreferrer">
          Send to BG Stats
        </a>
      </Screen>
    );
  }

  const pad = useFocusOnArrival(inHistory ? "history" : step);
  return (
    <div class="pad" ref={pad}>
      <nav aria-label="Score pad">
        {STEPS.map((each) => (
          <button
            key={each}
            type="button"
            class="pad-step"
            aria-current={!inHistory && each === step ? "step" : undefined}
            disabled={each !== step && (!draft || each === "result")}
            onClick={() => go(each)}
          >
            {capital(each)}
          </button>
        ))}
        <Tool
          glyph="history"
          label="History"
          pressed={inHistory}
          onClick={() => setInHistory(!inHistory)}
        />
        <Tool glyph="settings" label="Settings" onClick={() => setDialog("settings")} />
      </nav>
      <StorageBanner advice="Export the history before you leave." />
      {(inHistory || step === "result") && <BackupReminder />}
      {correcting && draft && step !== "result" && !inHistory && (
        <div class="banner">
          <p>Correcting the play of {dayOf(draft.play.date)}</p>
          <Button onClick={async () => (await mayDrop(draft)) && putAway()}>Cancel</Button>
        </div>
      )}
      {screen()}
      {dialog === "settings" && (
        <SettingsDialog
          rules={rules}
          onOptions={(options) => changeRules({ options })}
          onRewards={editRewards}
          onClose={close}
        />
      )}
      {rewardsDraft && (
        <RewardsDialog
          draft={rewardsDraft}
          setDraft={setRewardsDraft}
          pack={pack}
          onSave={(rewards) => changeRules({ rewards })}
        />
      )}
      {dialog === "share" && draft && <ShareDialog play={draft.play} onClose={close} />}
    </div>
  );
}

const unclaimed = (rewards: Reward[]) => rewards.map((reward) => ({ ...reward, leaders: [] }));

/** The button that leads to a screen vanishes with the last one, and would take the focus along. */
function useFocusOnArrival(screen: string) {
  const pad = useRef<HTMLDivElement>(null);
  const hadFocus = pad.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus)
      pad.current?.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
  }, [screen]);
  return pad;
}
