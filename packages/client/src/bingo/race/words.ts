import {
  ballName,
  formatOf,
  hasAnswer,
  nameRunner,
  type Asking,
  type RaceConfig,
  type RaceView,
} from '@parlour/engine/internal/bingo';
import { list, t } from '@parlour/messages';

export function describeRaceRules({ deck }: RaceConfig): string[] {
  return [
    t('screen.race.rules.marking'),
    t('screen.race.rules.rivals'),
    t('screen.race.rules.false-call'),
    ...(deck?.items.some(hasAnswer) ? [t('screen.race.rules.answers')] : []),
  ];
}

/** What the player most needs to know now, if anything. */
export function remarkOnRace({ result, sitsOut, runners }: RaceView): string {
  if (result) {
    return result.winner === 'player'
      ? ''
      : t('screen.race.shout', { name: nameRunner(result.winner) });
  }
  if (sitsOut > 0) return t('screen.race.false-call', { balls: sitsOut });
  const [player, ...rivals] = runners;
  if (player!.toGo === 0) return t('screen.race.call-now');
  const near = rivals.filter(({ toGo }) => toGo === 1).map(({ name }) => nameRunner(name));
  if (near.length === 0) return '';
  const names = near.length > 2 ? '' : list(near);
  return t('screen.race.one-more', { count: near.length, names });
}

/** What a glance at the cards tells, for a player who cannot see them. */
export function describeProgress({ hand, runners }: RaceView): string {
  const marks = hand.flatMap(({ rows }) => rows.flat()).filter(({ marked }) => marked).length;
  return t('screen.race.marks', { marks, count: runners[0]!.toGo });
}

/** The latest call in words: its ball or its question. */
export function describeCall(view: RaceView): string {
  const { asking, called } = view;
  if (asking) return asking.question || t('screen.race.which-song');
  return called.length > 0 ? ballName(formatOf(view), called.at(-1)!) : '';
}

/** The answer to the call before the one being asked, or to the last of a race. */
export function describeAnswer(view: RaceView): string {
  const { asking, answered, called } = view;
  if (called.length === 0 || !(asking ?? answered)) return '';
  const answer = ballName(formatOf(view), called.at(-1)!);
  return answered ? `${answered} → ${answer}` : t('screen.race.before', { answer });
}

/** For a screen that cannot play a song. No view tells it, since it is the answer. */
export function nameSong({ deck }: RaceConfig, { song }: Asking): string | undefined {
  return deck?.items.find((item) => song && item.song === song)?.face;
}
