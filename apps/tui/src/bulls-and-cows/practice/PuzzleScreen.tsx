import { Session, type Option, type Wish } from '@parlour/engine';
import { ruleSetName, type BullsView } from '@parlour/engine/internal/bulls-and-cows';
import {
  LEVEL_NAMES,
  PUZZLE_OPTIONS,
  puzzleGame,
  puzzleInvitation,
  type PuzzleConfig,
} from '@parlour/engine/internal/practice';
import { lower, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { seedAfter } from '../../cli/seeds.ts';
import { Form } from '../../screen/Form.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { questionsOf } from '../../screen/option-form.ts';
import { platform } from '../../storage/platform.ts';
import { keepShown, resultFor } from '../../storage/results.ts';
import { useGame, type GameProps } from '../../use-game.ts';
import { openBulls } from '../BullsScreen.tsx';
import { Round } from '../Round.tsx';
import { openSlip } from './SlipScreen.tsx';

/** As a plain choice, the rules offer none of one's own, which have no puzzles. */
const MODES = {
  level: PUZZLE_OPTIONS.level,
  rules: { ...PUZZLE_OPTIONS.rules, kind: 'choice' } as Option,
};

/** As {@link openPuzzle}, but the last result stays. */
export async function returnToPuzzle(wish: Wish<PuzzleConfig>): Promise<ReactElement> {
  const last = await resultFor(puzzleGame, wish);
  return last ? <PuzzleScreen session={last} /> : openPuzzle(wish);
}

async function openPuzzle(wish: Wish<PuzzleConfig>): Promise<ReactElement> {
  const session = await Session.open(puzzleGame, platform, wish);
  const { id } = session.snapshot().record;
  keepShown(puzzleGame, id);
  return <PuzzleScreen key={id} session={session} seed={wish.seed} />;
}

function PuzzleScreen({ session, seed }: GameProps<PuzzleConfig, BullsView>): ReactElement {
  const navigation = useNavigation();
  const game = useGame({ session, seed });
  const { config } = game.record;
  const title = t('screen.practice.title');
  const chooseModes = (): void =>
    navigation.open(
      <Form
        title={title}
        {...questionsOf(MODES, { level: config.level, rules: ruleSetName(config) })}
        parse={(answers) => puzzleGame.parseConfig(answers)}
        open={(chosen) => openPuzzle({ config: chosen, seed: seedAfter(seed) })}
      />,
    );
  const next = (): Promise<void> => game.playAgain(openPuzzle, config);
  const findSlip = async (): Promise<void> => navigation.open(await openSlip());
  return (
    <Round
      session={session}
      game={game}
      openRound={openBulls}
      title={title}
      kind={say(lower(LEVEL_NAMES[config.level]))}
      invitation={puzzleInvitation(config, game.record.seed)}
      nextStep={t('terminal.practice.another')}
      finishedKeys={[
        { keys: ['enter', 'y'], does: t('terminal.practice.key.next'), leaves: true, run: next },
      ]}
      otherKeys={[
        { keys: ['m'], does: t('terminal.bulls.key.modes'), run: chooseModes },
        { keys: ['t'], does: t('terminal.practice.key.slip'), run: findSlip },
      ]}
    />
  );
}
