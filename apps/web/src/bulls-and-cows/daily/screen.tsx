'use client';

import { useSnapshot } from '@parlour/client/react';
import {
  dailyInvitation,
  HARD_MODE,
  isBegun,
  puzzleNumber,
  readDiary,
  wasKnown,
  type DailyConfig,
  type Day,
  type Diary,
} from '@parlour/engine/internal/bulls-and-cows';
import { useEffect, useState, type ReactNode } from 'react';
import { browserStore } from '@parlour/client';
import { BadLink } from '../../play/bad-link.tsx';
import { Ending } from '../../play/layout.tsx';
import { ShareButton } from '../../play/share.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { Round } from '../round.tsx';
import { Calendar } from './calendar.tsx';
import { ResultButton } from './result.tsx';
import { pinDate, useDaily, type Daily, type DailySession } from './use-daily.ts';

export function DailyScreen(): ReactNode {
  const { opened, ...daily } = useDaily();
  if (!opened) return <Loading />;
  if (!opened.ok) return <BadLink problem={opened.problem} />;
  const { date } = opened.value.snapshot().record.config;
  return <Puzzle key={date} session={opened.value} {...daily} />;
}

interface PuzzleProps extends Omit<Daily, 'opened'> {
  session: DailySession;
}

function Puzzle({ session, today, goTo, setHard }: PuzzleProps): ReactNode {
  const { record, view, over } = useSnapshot(session);
  const { date, late } = record.config;
  const hasBegun = isBegun(view);
  const [openedOn] = useState(today);
  const [diary, setDiary] = useState<Diary>();
  useEffect(() => {
    void readDiary(browserStore, today).then(setDiary);
  }, [today, hasBegun, over]);
  const runsPastMidnight = date < today && hasBegun && !over;
  useEffect(() => {
    if (runsPastMidnight) pinDate(date);
  }, [runsPastMidnight, date]);
  const isOvertaken = date < today && (!late || today > openedOn);

  const side = (
    <>
      {!hasBegun && (
        <Choice
          type="checkbox"
          label={HARD_MODE.label}
          detail={`${HARD_MODE.on}. Choose before the first.`}
          defaultChecked={view.hard}
          onChange={({ target }) => setHard(target.checked)}
        />
      )}
      {diary && (
        <Panel>
          <Scores scores={{ Streak: diary.streak.current, Longest: diary.streak.longest }} />
          <Calendar days={diary.days} shown={date < today ? date : today} onPick={goTo} />
          <Remark>{describeStanding(record.config, today)}</Remark>
        </Panel>
      )}
    </>
  );
  return (
    <Round
      session={session}
      title={`Daily #${puzzleNumber(date)}`}
      share={<ShareButton invitation={dailyInvitation(date)} gives="this day's puzzle" />}
      notice={
        isOvertaken && (
          <Button onClick={() => goTo(today)}>A new day: play #{puzzleNumber(today)}</Button>
        )
      }
      ending={
        <Ending message={view.message ?? ''} won={view.status === 'won'}>
          <ResultButton
            config={record.config}
            view={view}
            isKnown={diary !== undefined && wasKnown(diary, date)}
          />
        </Ending>
      }
      side={side}
    />
  );
}

function describeStanding({ date, late }: DailyConfig, today: Day): string {
  if (late) return 'This puzzle is from an earlier day, so it does not count towards your streak.';
  if (date < today) return "This puzzle is from an earlier day. Today's is out.";
  if (date > today)
    return 'This puzzle is out in time zones ahead of yours. It counts when its day comes.';
  return 'Everyone has the same secret today. A new one comes at your midnight.';
}
