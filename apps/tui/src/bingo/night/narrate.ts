import { secondsLeft } from '@parlour/client/internal/night';
import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import {
  describeCards,
  describeCorrections,
  describeHouseRules,
  describeRule,
  describeVerdict,
  formatCommitment,
  isWaiting,
  nameNight,
  namePage,
  nameWithReward,
  nightMove,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { list, phrase, say, t, type Words } from '@parlour/messages';
import { listFaces } from './deck-words.ts';
import { describeOpen, narrateCalls, narrateShouts } from './narrate-deck.ts';
import { ifNew, narratePrizes } from './narrate-prizes.ts';
import { narrateSales, narrateStock, narrateTotals } from './narrate-till.ts';
import { describeSkipped } from './words.ts';

/** What has changed between two views of a night, as lines. With no earlier one, how all stands. */
export function narrate(earlier: NightView | undefined, view: NightView): string[] {
  const { game, games, format, prizes, commitment, words, shown, drawSeed, digest } = view;
  const before = earlier?.commitment === commitment ? earlier : undefined;
  const sales = narrateSales(earlier, view);
  const lines = [
    ifNew(nameNight, earlier, view),
    ...narrateStock(earlier, view),
    ...sales,
    sales.length === 0 && ifNew(describeCards, earlier, view),
    view.lastBall !== (earlier?.lastBall ?? false) && describeRule(view.lastBall),
    view.host &&
      view.status !== 'ready' &&
      view.host.lastBall !== (earlier?.host ?? view).lastBall &&
      t('terminal.desk.narrate.from-game', {
        game: game + 1,
        rule: describeRule(view.host.lastBall),
      }),
    before?.games !== games &&
      t('terminal.desk.narrate.game', {
        game,
        games,
        format: formatOf(view).name,
        prizes: list(prizes.map((prize) => nameWithReward(format, prize))),
      }),
    view.page !== before?.page &&
      view.page !== undefined &&
      t('terminal.desk.narrate.page', { page: namePage(view.page) }),
    ...(before ? [] : describeHouseRules(view)),
    !before &&
      !view.noCaller &&
      t('terminal.desk.narrate.commitment', { hash: formatCommitment(commitment) }),
    words !== (before?.words ?? '') &&
      t('terminal.desk.audience-words', { words: words || t('terminal.desk.narrate.no-words') }),
    earlier?.interval && !view.interval && !view.closed && t('terminal.desk.narrate.resumed'),
    ...(view.noCaller ? [] : narrateBalls(before, view)),
    ...narrateShouts(before, view),
    shown && ifNew(describeShown, before?.shown, shown),
    // Whoever serves a queue need not hear a share of the sales grow with each one.
    ...narratePrizes(before && sales.length > 0 ? { ...before, prizes } : before, view),
    ifNew(describeSkipped, before, view),
    narrateInterval(earlier, view),
    ...narrateTotals(earlier, view),
    drawSeed !== before?.drawSeed &&
      !view.noCaller &&
      t('terminal.desk.draw-seed', { seed: drawSeed! }),
    digest !== earlier?.digest &&
      t('terminal.desk.narrate.digest', { hash: formatCommitment(digest!) }),
  ];
  return lines.flatMap((line) => (line ? say(line) : []));
}

function narrateInterval(earlier: NightView | undefined, { interval }: NightView): Words | false {
  if (!interval || interval.until === earlier?.interval?.until) return false;
  const seconds = secondsLeft(interval);
  if (!seconds) return false;
  return phrase('terminal.desk.narrate.back-in', { minutes: Math.ceil(seconds / 60) });
}

function describeShown(verdict: Verdict): Words {
  return phrase('terminal.desk.narrate.shown', { verdict: describeVerdict(verdict) });
}

function narrateBalls(earlier: NightView | undefined, view: NightView): Words[] {
  const { format, called } = view;
  const corrections = describeCorrections(view).slice(earlier?.corrections?.length);
  if (!earlier || corrections.length > 0)
    return [
      ...corrections,
      ...(called.length > 0 ? [describeCalled(view)] : []),
      ...describeOpen(view),
    ];
  if (view.deck) return narrateCalls(earlier, view);
  const before = earlier.called;
  const name = (ball: number): string => ballName(formatOf(format), ball);
  const changed = before.findIndex((ball, index) => ball !== called[index]);
  const kept = changed < 0 ? before.length : changed;
  return [
    ...before.slice(kept).map((ball) => t('terminal.desk.narrate.took-back', { ball: name(ball) })),
    ...called
      .slice(kept)
      .map((ball, index) => t('terminal.desk.call', { call: kept + index + 1, ball: name(ball) })),
  ];
}

export function describeCalled(view: NightView): string {
  const { called, deck } = view;
  return called.length > 0
    ? t('terminal.desk.called', { balls: deck ? listFaces(view, called) : called.join(' ') })
    : t('terminal.desk.none-called');
}

/** Who has come, gone or been let in, for the host. */
export function narrateGuests(earlier: NightView, view: NightView): string[] {
  return view.host!.guests.flatMap((guest, index) => {
    const before = earlier.host!.guests[index];
    const isLate = isWaiting(view, guest);
    const { name } = guest;
    if (!before && isLate)
      return t('terminal.desk.narrate.joined-late', {
        name,
        command: nightMove('admit', index + 1),
      });
    if (!before) return t('terminal.desk.narrate.joined', { name });
    if (guest.removed) return before.removed ? [] : t('terminal.desk.narrate.removed', { name });
    const isAdmitted = isWaiting(earlier, guest) && !isLate && view.status !== 'ended';
    return isAdmitted ? t('terminal.desk.narrate.admitted', { name }) : [];
  });
}
