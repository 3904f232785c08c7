import "./pad.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../kit/dialog";
import { useStorage } from "../kit/storage";
import { StorageBanner } from "../kit/storage-banner";
import { draftOf, reseat, type Seating, STEPS, type Step, settle, withPlay } from "./draft";
import { History } from "./history";
import { Button, capital, dayOf, Screen, Tool } from "./look";
import { keepPlays, remember, rememberPlayers, type Sheets, settings } from "./memory";
import { Outcome } from "./outcome";
import { blankTally, caveatOf, newId, type Play, type Reward } from "./play";
import { Players } from "./players";
import { Rewards } from "./rewards";
import { score } from "./scoring";
import {
  EntryChoices,
  type PackRewards,
  RewardsDialog,
  RewardsSummary,
  type Rules,
  SettingsDialog,
} from "./settings";
import { ShareDialog } from "./share";
import { type Edit, Sheet } from "./sheet";

interface PadProps {
  sheets: Sheets;
  /** Rules for this pad alone. With them, no change to its rules is remembered. */
  given?: Partial<Rules>;
  /** The owner's own cards, which serve until rewards are set on the pad. */
  pack?: PackRewards;
}

/** From the players to the winner, a step at a time. It is as tall as its parent. */
export function Pad({ sheets, given, pack }: PadProps) {
  useStorage();
  const [inHistory, setInHistory] = useState(false);
  const [dialog, setDialog] = useState<"settings" | "rewards" | "share" | "discard" | null>(null);
  const [overrides, setOverrides] = useState(given);
  const close = () => setDialog(null);

  const correcting = sheets.correction.get() !== null;
  const slot = correcting ? sheets.correction : sheets.own;
  const draft = slot.get();
  const step = draft?.step ?? "players";
  const open = step === "result" ? null : draft;
  const { rewards, options } = settings.get();
  const usual: Rules = { rewards: rewards ?? pack?.rewards ?? null, options, ...overrides };
  const rules: Rules = open
    ? {
        options: open.play.options,
        rewards: open.play.rewards.length ? open.play.rewards : usual.rewards && [],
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

  function seat(seating: Seating[], date: string) {
    if (draft) return edit((now) => withPlay(reseat(now, seating), { date }));
    const players = seating.map(({ name, colour, character }) => ({
      tally: blankTally(name),
      colour,
      character,
    }));
    const play = {
      id: newId(),
      date,
      players,
      rewards: unclaimed(usual.rewards ?? []),
      options: usual.options,
    };
    slot.set(slot.get() ?? draftOf(play)); // Another tab may have just begun one.
    rememberPlayers(play);
  }

  function changeRules(changes: Partial<Pick<Play, "rewards" | "options">>) {
    if (open) edit((now) => withPlay(now, changes));
    if (open && correcting) return;
    const lasting = changes.rewards ? { rewards: unclaimed(changes.rewards) } : changes;
    if (overrides) setOverrides({ ...overrides, ...lasting });
    else remember(lasting);
  }

  function finish() {
    const play = slot.get()?.play;
    if (!play) return;
    keepPlays([play]);
    if (!correcting) rememberPlayers(play);
    go("result");
  }

  function correct(play: Play) {
    if (sheets.own.get()?.play.id === play.id) {
      sheets.correction.set(null);
      sheets.own.set(draftOf(play));
    } else sheets.correction.set(draftOf(play));
    setInHistory(false);
  }

  function putAway() {
    slot.set(null);
    setInHistory(correcting);
    close();
  }

  function forget({ id }: Play) {
    for (const each of Object.values(sheets)) if (each.get()?.play.id === id) each.set(null);
  }

  function screen() {
    if (inHistory) return <History onCorrect={correct} onDelete={forget} />;
    if (!draft || step === "players") {
      return (
        <Players
          key={draft?.play.id}
          play={draft?.play}
          onDone={seat}
          onClear={() => setDialog("discard")}
        >
          <EntryChoices />
          <RewardsSummary rewards={rules.rewards} onChange={() => setDialog("rewards")} />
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
          onChange={() => setDialog("rewards")}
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
      {correcting && open && !inHistory && (
        <div class="banner">
          <p>Correcting the play of {dayOf(open.play.date)}</p>
          <Button onClick={putAway}>Cancel</Button>
        </div>
      )}
      {screen()}
      {dialog === "settings" && (
        <SettingsDialog
          rules={rules}
          onOptions={(options) => changeRules({ options })}
          onRewards={() => setDialog("rewards")}
          onClose={close}
        />
      )}
      {dialog === "rewards" && (
        <RewardsDialog
          rewards={rules.rewards?.length ? rules.rewards : usual.rewards}
          pack={pack}
          onSave={(rewards) => {
            changeRules({ rewards });
            close();
          }}
          onClose={close}
        />
      )}
      {dialog === "share" && draft && <ShareDialog play={draft.play} onClose={close} />}
      {dialog === "discard" && (
        <Dialog title="Discard this sheet?" class="pad-dialog" onClose={close}>
          <p>Its entries are lost. The history stays as it is.</p>
          <div class="pad-row">
            <Button onClick={close}>Keep it</Button>
            <Button primary onClick={putAway}>
              Discard it
            </Button>
          </div>
        </Dialog>
      )}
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
