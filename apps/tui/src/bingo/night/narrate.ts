import { ballName, FORMATS } from '@parlour/engine/internal/bingo';
import {
  describeBeaten,
  describeCards,
  describeCorrections,
  describeRule,
  formatCommitment,
  nameWithReward,
  isWaiting,
  winnersOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { listed } from '@parlour/engine/internal/shared';

/** What has changed between two views of a night, as lines. With no earlier one, how all stands. */
export function narrate(earlier: NightView | undefined, view: NightView): string[] {
  const { game, games, format, prizes, commitment, words, shown, message, drawSeed, digest } = view;
  const before = earlier?.commitment === commitment ? earlier : undefined;
  const cards = describeCards(view);
  const [winner] = winnersOfPrize(view, view.prize);
  const beaten = (before && winner ? winnersOfPrize(before, view.prize) : []).filter(
    ({ wonAt }) =>
      wonAt > winner!.wonAt && before!.corrections?.length === view.corrections?.length,
  );
  const lines = [
    view.title !== earlier?.title && view.title,
    (!earlier || describeCards(earlier) !== cards) && cards,
    view.lastBall !== (earlier?.lastBall ?? false) && describeRule(view.lastBall),
    view.host &&
      view.status !== 'ready' &&
      view.host.lastBall !== (earlier?.host ?? view).lastBall &&
      `From game ${game + 1}: ${describeRule(view.host.lastBall)}`,
    before?.games !== games &&
      `Game ${game} of ${games}, ${FORMATS[format].title}: ${listed(prizes.map(nameWithReward))}.`,
    !before && `Commitment: ${formatCommitment(commitment)}`,
    words !== (before?.words ?? '') && `The audience's words: ${words || 'none'}`,
    ...narrateBalls(before, view),
    shown?.message !== before?.shown?.message && shown && `On the projector: ${shown.message}`,
    beaten.length > 0 && describeBeaten(beaten),
    message !== before?.message && message,
    drawSeed !== before?.drawSeed && `The draw's seed was ${drawSeed}.`,
    digest !== earlier?.digest && `Digest: ${formatCommitment(digest!)}`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

function narrateBalls(earlier: NightView | undefined, view: NightView): string[] {
  const { format, called } = view;
  const corrections = describeCorrections(view).slice(earlier?.corrections?.length);
  if (!earlier || corrections.length > 0)
    return [...corrections, ...(called.length > 0 ? [`Called so far: ${called.join(' ')}`] : [])];
  const before = earlier.called;
  const name = (ball: number): string => ballName(FORMATS[format], ball);
  const changed = before.findIndex((ball, index) => ball !== called[index]);
  const kept = changed < 0 ? before.length : changed;
  return [
    ...before.slice(kept).map((ball) => `Took back ${name(ball)}.`),
    ...called.slice(kept).map((ball, index) => `Call ${kept + index + 1}: ${name(ball)}`),
  ];
}

/** Who has come, gone or been let in, for the host. */
export function narrateGuests(earlier: NightView, view: NightView): string[] {
  return view.host!.guests.flatMap((guest, index) => {
    const before = earlier.host!.guests[index];
    const isLate = isWaiting(view, guest);
    if (!before)
      return `${guest.name} has joined${isLate ? ` late; admit ${index + 1} lets them play` : ''}.`;
    if (guest.removed) return before.removed ? [] : `${guest.name} is removed.`;
    const isAdmitted = isWaiting(earlier, guest) && !isLate && view.status !== 'ended';
    return isAdmitted ? `${guest.name} is in this game.` : [];
  });
}
