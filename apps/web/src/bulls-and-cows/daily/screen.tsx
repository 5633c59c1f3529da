import { sayIn, useColours } from '@parlour/client/internal/bulls-and-cows';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import {
  dailyInvitation,
  describeRound,
  HARD_MODE,
  isBegun,
  localDay,
  openDaily,
  puzzleNumber,
  readDiary,
  RULE_SETS,
  ruleSetName,
  wasKnown,
  type BullsView,
  type DailyConfig,
  type Day,
  type Diary,
} from '@parlour/engine/internal/bulls-and-cows';
import { browserStore } from '@parlour/client';
import type { Result, Session } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Ending } from '../../play/layout.tsx';
import { ShareButton } from '../../play/share.tsx';
import { platform } from '../../play/use-session.ts';
import { pushQuery, queryWith, replaceQuery, useQuery } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { Round } from '../round.tsx';
import { RulePicker } from '../rule-picker.tsx';
import { useWordList } from '../word-list.ts';
import { Calendar } from './calendar.tsx';
import { SharedResult } from './result.tsx';

type DailySession = Session<DailyConfig, BullsView>;

/** Asking often, rather than timing midnight, also notices a sleep or a change of time zone. */
const CLOCK_MILLISECONDS = 5000;

const readToday = (): Day => localDay(new Date());

/** Opens the puzzle of `?date=`, or else today's. Midnight changes nothing once it has been touched. */
export function DailyScreen(): ReactNode {
  const query = useQuery();
  useWordList(query.toString());
  const asked = query.get('date');
  const rules = query.get('rules') ?? undefined;
  const [prefersHard, setPrefersHard] = useDraft('daily/hard', false);
  const hard = query.get('hard') === '' || (query.get('hard') ?? prefersHard);
  const [today, setToday] = useState(readToday);
  const [held, setHeld] = useState({ asked, date: asked ?? today });
  if (held.asked !== asked) setHeld({ asked, date: asked ?? today });
  const { date } = held;
  const [opened, setOpened] = useState<Result<DailySession>>();

  const session = opened?.ok ? opened.value : undefined;
  useEffect(() => session?.follow(), [session]);

  const readClock = useEffectEvent(() => {
    const now = readToday();
    if (now === today) return;
    setToday(now);
    if (asked === null && session?.snapshot().record.moves.length === 0) {
      setHeld({ asked, date: now });
    }
  });
  useEffect(() => {
    const check = (): void => readClock();
    const timer = setInterval(check, CLOCK_MILLISECONDS);
    // A hidden tab's timers are slowed or stopped.
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, []);

  // A puzzle not yet begun is opened again on a new day, which makes it a late one.
  const isUnderWay = useEffectEvent(() => {
    const shown = session?.snapshot();
    if (shown?.record.config.date !== date) return false;
    return ruleSetName(shown.view.rules) === (rules ?? 'classic') && isBegun(shown.view);
  });
  useEffect(() => {
    if (isUnderWay()) return;
    let isWanted = true;
    void openDaily(platform, { today: readToday(), date, rules, hard }).then(
      (result) => isWanted && setOpened(result),
    );
    return () => {
      isWanted = false;
    };
  }, [today, date, rules, hard]);

  function chooseHard(on: boolean): void {
    setPrefersHard(on);
    replaceQuery(queryWith('hard', undefined));
  }

  function goTo(day: Day): void {
    // An address without a date is still today's puzzle tomorrow.
    pushQuery(queryWith('date', day === today ? undefined : day));
    setHeld({ asked, date: day });
    // On a phone the calendar lies below the game.
    scrollTo({ top: 0 });
  }

  if (!opened) return <Loading />;
  if (!opened.ok) return <BadLink problem={opened.problem} />;
  const { config } = opened.value.snapshot().record;
  return (
    <Puzzle
      key={`${config.date} ${ruleSetName(config)}`}
      session={opened.value}
      today={today}
      goTo={goTo}
      onHard={chooseHard}
    />
  );
}

interface PuzzleProps {
  session: DailySession;
  today: Day;
  goTo: (date: Day) => void;
  onHard: (on: boolean) => void;
}

function Puzzle({ session, today, goTo, onHard }: PuzzleProps): ReactNode {
  const { record, view, over } = useSnapshot(session);
  const { date, late } = record.config;
  const name = ruleSetName(view.rules)!;
  const [colours] = useColours(view.rules);
  const hasBegun = isBegun(view);
  const [openedOn] = useState(today);
  const [diary, setDiary] = useState<Diary>();
  useEffect(() => {
    const read = (): void => void readDiary(browserStore, today, RULE_SETS[name]).then(setDiary);
    read();
    return browserStore.watch?.((key) => key.startsWith(`${record.game}/`) && read());
  }, [record.game, name, today, hasBegun, over]);
  const runsPastMidnight = date < today && hasBegun && !over;
  useEffect(() => {
    // So that a reload stays on this day.
    if (runsPastMidnight) replaceQuery(queryWith('date', date));
  }, [runsPastMidnight, date]);
  const hardBox = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // Not a controlled box, which would spring back until the change is saved.
    if (hardBox.current) hardBox.current.checked = view.hard;
  }, [view.hard]);
  const isOvertaken = date < today && (!late || today > openedOn);
  const isKnown = diary !== undefined && wasKnown(diary, date);

  const picker = (
    <RulePicker
      names={['classic', 'words', 'words5']}
      rules={view.rules}
      onChange={(other) => {
        pushQuery(queryWith('rules', other === 'classic' ? undefined : other));
        scrollTo({ top: 0 });
      }}
    />
  );

  const side = (
    <>
      {hasBegun && picker}
      {!hasBegun && (
        <Choice
          type="checkbox"
          label={say(HARD_MODE.label)}
          detail={t('web.daily.hard')}
          ref={hardBox}
          onChange={({ target }) => onHard(target.checked)}
        />
      )}
      {diary && (
        <Panel>
          <Scores
            scores={{
              [t('web.daily.streak')]: diary.streak.current,
              [t('web.daily.longest')]: diary.streak.longest,
            }}
          />
          <Calendar days={diary.days} shown={date < today ? date : today} onPick={goTo} />
          <Remark>{describeStanding(record.config, today)}</Remark>
        </Panel>
      )}
    </>
  );
  return (
    <Round
      session={session}
      title={t('web.daily.title', { number: puzzleNumber(date) })}
      share={
        <ShareButton invitation={dailyInvitation(date, view.rules)} gives={t('web.daily.gives')} />
      }
      notice={
        <>
          {isOvertaken && (
            <Button onClick={() => goTo(today)}>
              {t('web.daily.new-day', { number: puzzleNumber(today) })}
            </Button>
          )}
          {!hasBegun && picker}
        </>
      }
      ending={
        <Ending message={sayIn(colours, describeRound(view) ?? '')} won={view.status === 'won'}>
          <DialogButton
            label={t('web.daily.share')}
            tone="primary"
            compact={false}
            title={t('web.daily.result')}
          >
            <SharedResult config={record.config} view={view} isKnown={isKnown} />
          </DialogButton>
        </Ending>
      }
      side={side}
    />
  );
}

function describeStanding({ date, late }: DailyConfig, today: Day): string {
  if (late) return t('web.daily.standing.late');
  if (date < today) return t('web.daily.standing.past');
  return date > today ? t('web.daily.standing.ahead') : t('web.daily.standing.today');
}
