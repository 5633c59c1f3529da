import {
  closenessOf,
  describeWinners,
  gamesOf,
  isWaiting,
  unclaimedOf,
  type Hall,
  type NightView,
} from '@parlour/engine/internal/night';
import { formatCommand } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';

export const NIGHT_COMMAND = 'parlour bingo night';
export const AUDIT_COMMAND = 'parlour bingo audit';
export const JOIN_COMMAND = 'parlour join';
export const PROJECTOR_COMMAND = `${NIGHT_COMMAND} --projector`;

const MOST_SERIALS = 5;

/** "2 complete (16, 23), 3 cards one away", if the cards in play are known. Awarded cards are left out. */
export function describeCloseness(hall: Hall): string | undefined {
  const closeness = closenessOf(hall);
  if (!closeness) return undefined;
  const serials = unclaimedOf(hall, closeness);
  const named = serials.slice(0, MOST_SERIALS).join(', ') + (serials[MOST_SERIALS] ? '…' : '');
  const oneAway = t('terminal.desk.one-away', { count: closeness.oneAway });
  if (serials.length === 0) return oneAway;
  return `${t('terminal.desk.complete', { count: serials.length, serials: named })}, ${oneAway}`;
}

/** "12 guests, 2 waiting" */
export function describeGuests(view: NightView): string {
  const waiting = view.host!.guests.filter((guest) => isWaiting(view, guest)).length;
  return t('terminal.desk.guests', { guests: view.players, waiting });
}

/** A sentence for each prize that has been won so far. */
export function describeAllWinners(view: NightView): string[] {
  return gamesOf(view).flatMap((played) =>
    played.prizes.flatMap((_, prize) => {
      const winners = describeWinners(played, prize);
      return winners ? [t('terminal.desk.winners-of-game', { game: played.game, winners })] : [];
    }),
  );
}

export function describeLinks(link: string): string[] {
  return [
    t('terminal.desk.guests-link', { link }),
    t('terminal.desk.projector-link', { link: `${link}/projector` }),
  ];
}

/** The command that writes a saved night's files, with their names left to fill in. */
export function commandForFiles(id: string): string {
  const file = t('terminal.desk.operand.file');
  return formatCommand({
    path: ['bingo', 'night'],
    options: { resume: id, export: file, winners: file },
  });
}

export function commandForRoom(link: string): string {
  return formatCommand({ path: ['bingo', 'night'], options: { server: link } });
}

/** What to do with a room's recovery code. */
export function describeRecovery(link: string): string[] {
  return [
    t('terminal.moving.note-it'),
    t('terminal.moving.use-it', { link }),
    `${commandForRoom(link)} --recover ${t('terminal.desk.operand.code')}`,
  ];
}
