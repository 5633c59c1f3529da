import { Session, type Wish } from '@parlour/engine';
import {
  bullsGame,
  bullsInvitation,
  coachMove,
  nameOrigin,
  nextConfig,
  RULE_SETS,
  ruleSetName,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, say, t } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { ReactElement } from 'react';
import { seedAfter } from '../cli/seeds.ts';
import { useNavigation } from '../screen/navigation.ts';
import { latestBegun } from '../storage/latest.ts';
import { platform } from '../storage/platform.ts';
import { keepShown, lastResult, resultFor } from '../storage/results.ts';
import { useGame, type GameProps } from '../use-game.ts';
import { Round } from './Round.tsx';

/** As {@link openBulls}, but the last result stays. Like a seed, a given secret asks to be played. */
export async function returnToBulls(
  wish: Wish<BullsConfig>,
  wantsCoach?: boolean,
): Promise<ReactElement> {
  const last =
    wish.config && nameOrigin(wish.config) ? undefined : await resultFor(bullsGame, wish);
  // The next round takes its coach from this one.
  if (!last || wantsCoach === (last.snapshot().view.coach === 'off'))
    return openBulls(wish, wantsCoach);
  return <BullsScreen key={last.snapshot().record.id} session={last} />;
}

/** The word game that was played last, of either length, or else one of four letters. */
export async function returnToWords(seed: Seed | undefined): Promise<ReactElement> {
  const last =
    (await lastResult(bullsGame))?.snapshot() ?? (await latestBegun(bullsGame, 'playing'));
  const isResumed = seed === undefined && last?.record.config.words;
  return returnToBulls(isResumed ? {} : { config: RULE_SETS.words, seed });
}

/** Resumes or starts a round, and gives its screen. The coach stays as it was unless it is named. */
export async function openBulls(
  wish: Wish<BullsConfig>,
  wantsCoach?: boolean,
): Promise<ReactElement> {
  const session = await Session.open(bullsGame, platform, wish);
  const { record, view } = session.snapshot();
  keepShown(bullsGame, record.id);
  if (wantsCoach === (view.coach === 'off')) await session.play(coachMove(wantsCoach));
  return <BullsScreen key={record.id} session={session} seed={wish.seed} />;
}

function BullsScreen({ session, seed }: GameProps<BullsConfig, BullsView>): ReactElement {
  const navigation = useNavigation();
  const game = useGame({ session, seed });
  const { config } = game.record;
  const { coach, clues } = game.view;
  const isCoached = coach !== 'off';
  const rules = phrase('terminal.bulls.rule-set', { rules: ruleSetName(config) ?? 'custom' });

  const playAgain = (): Promise<void> =>
    game.playAgain((wish) => openBulls(wish, isCoached), nextConfig(config));
  // A seed that has been played on would give away its secret under the new modes.
  const nextSeed = (): Seed | undefined => (clues.length > 0 || game.over ? seedAfter(seed) : seed);
  const chooseModes = async (): Promise<void> => {
    const { roundModes } = await import('./modes.tsx');
    navigation.open(
      roundModes(config, isCoached, (chosen, wantsCoach) =>
        openBulls({ config: chosen, seed: nextSeed() }, wantsCoach),
      ),
    );
  };
  return (
    <Round
      session={session}
      game={game}
      openRound={openBulls}
      openRules={(other) =>
        openBulls({ config: { ...nextConfig(config), ...other }, seed: nextSeed() }, isCoached)
      }
      title={t('screen.bulls.title')}
      kind={say(list([nameOrigin(config), rules], ' · '))}
      invitation={bullsInvitation(config, game.record.seed)}
      nextStep={t('terminal.bulls.another-round')}
      finishedKeys={[
        {
          keys: ['enter', 'y'],
          does: t('terminal.bulls.key.play-again'),
          leaves: true,
          run: playAgain,
        },
      ]}
      otherKeys={[{ keys: ['m'], does: t('terminal.bulls.key.modes'), run: chooseModes }]}
    />
  );
}
