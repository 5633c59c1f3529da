import { unwrap } from '@parlour/engine';
import {
  coachMove,
  dailyInvitation,
  isBegun,
  nameVariant,
  openDaily,
  puzzleNumber,
  readDiary,
  ruleSetName,
  rulesOf,
  shareResult,
  wasKnown,
  type BullsView,
  type DailyConfig,
  type Day,
  type Diary,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, say, t } from '@parlour/messages';
import { useEffect, useState, type ReactElement } from 'react';
import { sayOnLeaving } from '../../screen/farewell.ts';
import { useNavigation } from '../../screen/navigation.ts';
import { Page } from '../../screen/Screen.tsx';
import { Paragraphs } from '../../screen/text.tsx';
import { platform } from '../../storage/platform.ts';
import { useGame, type GameProps } from '../../use-game.ts';
import { openBulls } from '../BullsScreen.tsx';
import { Round } from '../Round.tsx';
import { Calendar } from './Calendar.tsx';
import { describeStreak, today } from './days.ts';

export interface DailyChoices {
  readonly date?: Day | undefined;
  readonly rules?: string | undefined;
  readonly hard?: boolean | undefined;
  readonly coach?: boolean | undefined;
}

/** Each has its own puzzle, calendar and streak. */
const PUZZLES = ['classic', 'words', 'words5'];

/** Opens a day's puzzle as the player left it. Throws if that day has none. */
export async function openPuzzle({
  date,
  rules,
  hard,
  coach,
}: DailyChoices): Promise<ReactElement> {
  const session = unwrap(await openDaily(platform, { today: today(), date, rules, hard }));
  const { record, view } = session.snapshot();
  if (coach && view.coach === 'off') await session.play(coachMove(true));
  return <DailyScreen key={record.id} session={session} />;
}

/** Opens today's puzzle, or explains a clock that is set before the first one. */
export function openToday(): Promise<ReactElement> {
  return puzzleNumber(today()) > 0 ? openPuzzle({}) : Promise.resolve(<TooEarly />);
}

function TooEarly(): ReactElement {
  return (
    <Page title={t('terminal.daily.title')} status={today()} onClose={useNavigation().back}>
      <Paragraphs>{[t('terminal.daily.too-early')]}</Paragraphs>
    </Page>
  );
}

function DailyScreen({ session }: GameProps<DailyConfig, BullsView>): ReactElement {
  const navigation = useNavigation();
  const game = useGame({ session });
  const { view, over } = game;
  const { config } = game.record;
  const { date } = config;
  const rules = ruleSetName(config);

  const [diary, setDiary] = useState<Diary>();
  useEffect(() => {
    if (over) void readDiary(platform.store, today(), config).then(setDiary);
  }, [over, config]);
  const result = over ? say(shareResult(config, view, diary && wasKnown(diary, date))) : undefined;
  useEffect(() => {
    if (result !== undefined) sayOnLeaving('daily', result);
  }, [result]);

  const streak = diary && describeStreak(diary.streak);
  const chooseDay = async (): Promise<void> => {
    const current = await readDiary(platform.store, today(), config);
    const open = (day: Day): Promise<ReactElement> => openPuzzle({ date: day, rules });
    if (current.days.length > 0)
      navigation.open(
        <Calendar diary={current} from={date < today() ? date : today()} open={open} />,
      );
  };
  const switchMode = async (): Promise<void> =>
    navigation.replace(
      await openPuzzle({ date, rules, hard: !view.hard, coach: view.coach !== 'off' }),
    );
  const next = PUZZLES[(PUZZLES.findIndex((name) => name === rules) + 1) % PUZZLES.length]!;
  const switchPuzzle = async (): Promise<void> =>
    navigation.replace(await openPuzzle({ date, rules: next }));
  return (
    <Round
      session={session}
      game={game}
      openRound={openBulls}
      title={t('terminal.daily.numbered', { number: puzzleNumber(date) })}
      kind={say(list([date, !!config.words && nameVariant(rulesOf(config))], ' · '))}
      invitation={dailyInvitation(date, config)}
      result={result}
      nextStep={say(list([streak, phrase('terminal.daily.result-printed')], ' '))}
      finishedKeys={[]}
      otherKeys={[
        { keys: ['d'], does: t('terminal.daily.key.days'), run: chooseDay },
        { keys: ['w'], does: t('terminal.daily.key.other', { next }), run: switchPuzzle },
        ...(isBegun(view)
          ? []
          : [
              {
                keys: ['m'],
                does: view.hard ? t('terminal.daily.key.normal') : t('terminal.daily.key.hard'),
                run: switchMode,
              },
            ]),
      ]}
    />
  );
}
