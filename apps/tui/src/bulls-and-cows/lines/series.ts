import { Session, type Wish } from '@parlour/engine';
import {
  firstToldAt,
  noteGlimpse,
  type SecretConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import type { OpaqueGame } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { isYes } from '../../cli/answers.ts';
import { print, tell } from '../../cli/output.ts';
import type { Prompter } from '../../cli/prompter.ts';
import { seedAfter } from '../../cli/seeds.ts';
import { linePlatform } from '../../storage/line-platform.ts';
import { withPrompter } from './ask.ts';

interface Series<Config, View> {
  readonly game: OpaqueGame<Config, View>;
  /** Says what is being played, once the first game's settings are known. */
  readonly introduce: (config: Config) => Promise<void>;
  readonly play: (session: Session<Config, View>, prompter: Prompter) => Promise<void>;
  readonly next: (config: Config) => Config;
}

/** Runs `play`, printing each notice about saving once. A move in another terminal interrupts its question. */
export async function playWithNotices(
  session: Session<SecretConfig, unknown>,
  prompter: Prompter,
  play: () => Promise<void>,
  canBeDealtAgain: boolean,
): Promise<void> {
  const told = new Set<string>();
  const tellNotices = (): void => {
    for (const message of session.snapshot().notices.map(say)) {
      if (!told.has(message)) tell(message);
      told.add(message);
    }
  };
  tellNotices();
  session.subscribe(tellNotices);
  const stops = [session.subscribe(() => prompter.interrupt()), session.follow()];
  await play();
  for (const stop of stops) stop();

  const { record, over, notices } = session.snapshot();
  if (process.stdin.isTTY) {
    const isSaved = record.moves.length > 0 && !notices.some(({ code }) => code === 'unsaved');
    if (isSaved && !over) print(t('terminal.bulls.lines.saved'));
  } else if (canBeDealtAgain && firstToldAt(record)) {
    const { platform } = await import('../../storage/platform.ts');
    await noteGlimpse(platform, record.config, record.seed);
  }
}

/** Resumes or starts the wished game, then offers another until the player has had enough. */
export function playSeries<Config extends SecretConfig, View>(
  first: Wish<Config>,
  { game, introduce, play, next }: Series<Config, View>,
): Promise<void> {
  return withPrompter(async (prompter) => {
    for (let wish = first; ;) {
      const session = await Session.open(game, await linePlatform(), wish);
      const { config, moves } = session.snapshot().record;
      if (wish === first) await introduce(config);
      print(
        moves.length > 0 ? t('terminal.bulls.lines.resuming') : t('terminal.bulls.lines.new-game'),
      );
      const isChosen = (wish.seed ?? config.challenge) !== undefined;
      await playWithNotices(session, prompter, () => play(session, prompter), isChosen);
      if (!session.snapshot().over) break;
      const question = t('terminal.bulls.lines.ask-again', { yes: 'Y', no: 'N' });
      const answer = (await prompter.ask(`${question} `)) ?? '';
      if (!/^y/i.test(answer) && !isYes(answer)) break;
      wish = { config: next(config), seed: seedAfter(wish.seed), fresh: true };
    }
    print(t('terminal.bulls.lines.game-over'));
  });
}
