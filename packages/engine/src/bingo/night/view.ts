import type { Seat } from '../../game.ts';
import { listed } from '../../words.ts';
import type { GamePlan } from './config.ts';
import { announce, hallOf, type AnnouncedGame, type Hall } from './hall.ts';
import { judgeClaim } from './judge.ts';
import { HOST, type Claim, type Guest, type NightState } from './state.ts';
import type { Verdict } from './verify.ts';

/** What only the host needs. It holds no ball to come, so the host's screen is safe to be seen. */
export interface HostView {
  readonly cards: number;
  /** Whether the paper cards in play were listed, rather than taken to be all that were printed. */
  readonly hasSales: boolean;
  /** The games before this one. */
  readonly past: readonly AnnouncedGame[];
  /** The games that `plan` replaces: those to come, after this one if it has not begun. */
  readonly unplayed: readonly GamePlan[];
  /** What `next` would do, as the label of a button. None after the last game. */
  readonly next?: string;
  /** A guest's seat is their place here, from 1. */
  readonly guests: readonly Guest[];
  readonly cardsEach: number;
}

/** A night as someone sees it. The audience's view is small, since a room sends it to everyone. */
export interface NightView extends Hall {
  /** How many games the night has, as planned so far. */
  readonly games: number;
  /** The card on the projector. */
  readonly shown?: Verdict;
  /** How many guests play on phones, and whether more may join. */
  readonly players: number;
  readonly locked: boolean;
  readonly closed: boolean;
  /** How things stand, in a sentence. */
  readonly message: string;
  readonly host?: HostView;
  /** A guest's own name and cards. */
  readonly you?: Guest;
}

const MOST_NAMED = 4;

/** A night as one viewer sees it. */
export function viewNight(state: NightState, viewer: Seat | 'audience'): NightView {
  const { coming, shown, guests, locked, closed } = state;
  const hall = hallOf(state);
  const you = viewer === 'audience' ? undefined : guests[viewer - 1];
  return {
    ...hall,
    games: hall.game + coming.length,
    ...(shown !== undefined && { shown: judgeClaim(hall, shown) }),
    ...{ players: guests.filter(({ removed }) => !removed).length, locked, closed },
    message: closed ? 'The night is over. Thank you for playing!' : describeGame(hall),
    ...(viewer === HOST && { host: hostView(state, hall) }),
    ...(you && { you }),
  };
}

/** A winner in a few words: "Anna (card 17)". */
export function nameWinner({ name, serial }: Claim): string {
  if (serial === undefined) return name ?? 'a card checked by eye';
  return name ? `${name} (card ${serial})` : `card ${serial}`;
}

/** Who has one prize of a game, in a sentence, if anyone does. */
export function describeWinners(
  { prizes, winners }: AnnouncedGame,
  prize: number,
): string | undefined {
  const sharing = winners.filter((winner) => winner.prize === prize);
  if (sharing.length === 0) return undefined;
  const who =
    sharing.length > MOST_NAMED ? `${sharing.length} cards` : listed(sharing.map(nameWinner));
  const verb = sharing.length > 1 ? 'shared' : 'won';
  return `${prizes[prize]!.title}: ${verb} by ${who} on call ${sharing[0]!.wonAt}.`;
}

function describeGame(hall: Hall): string {
  const { status, game, prizes, prize, called } = hall;
  if (status === 'ended') return `Game ${game} has ended.`;
  const { title, reward } = prizes[prize]!;
  const open =
    status === 'all-called'
      ? `All ${called.length} balls have been called.`
      : `Playing for: ${title}${reward ? ` (${reward})` : ''}.`;
  return describeWinners(hall, prize) ?? open;
}

function hostView(state: NightState, { status, game, prizes, prize }: Hall): HostView {
  const { cards, sold, past, coming, guests, cardsEach, closed } = state;
  const nextPrize = prizes[prize + 1];
  const withinGame = nextPrize ? `Next prize: ${nextPrize.title}` : `End game ${game}`;
  const next =
    status !== 'ended' ? withinGame : coming.length > 0 && !closed && `Start game ${game + 1}`;
  return {
    ...{ cards, hasSales: sold !== undefined, past: past.map(announce) },
    unplayed: status === 'ready' ? [state.game.plan, ...coming] : coming,
    ...(next && { next }),
    ...{ guests, cardsEach },
  };
}
