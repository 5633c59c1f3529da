import { inEnglish } from '@parlour/messages';
import type { Seat } from '../../game.ts';
import type { GamePlan } from './config.ts';
import { announce, hallOf, type AnnouncedGame, type Hall } from './hall.ts';
import { judgeClaim } from './judging/judge.ts';
import type { Serials } from '../tickets/serials.ts';
import {
  announceClaim,
  HOST,
  winnersOf,
  type Claim,
  type Guest,
  type NightState,
} from './state.ts';
import type { Verdict } from './judging/verdict.ts';
import { winsIn, type Win } from './wins.ts';
import { describeCorrected, describeNight } from './words.ts';

/** What only the host needs. It holds no ball to come, so the host's screen is safe to be seen. */
export interface HostView {
  /** How many cards are printed, or 0 if that is not known. */
  readonly cards: number;
  /** The paper cards in play, if the host has listed them. */
  readonly sold?: Serials;
  /** Whether the series was given, so that there may be cards which this night did not print. */
  readonly hasGivenSeries: boolean;
  /** The claims that had the open prize until a card with an earlier win was entered. */
  readonly beaten: readonly Claim[];
  /** The called balls that came from a real drum, which alone can be corrected. */
  readonly typed: readonly number[];
  /** The games before this one. */
  readonly past: readonly AnnouncedGame[];
  /** The games that `plan` replaces: those to come, after this one if it has not begun. */
  readonly unplayed: readonly GamePlan[];
  /** The number of the first of those. */
  readonly firstUnplayed: number;
  /** Their last-ball rule, which may not be that of a game under way. */
  readonly lastBall: boolean;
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
  /** A hash of the whole night, once it is closed, for the hall to keep and an audit to check. */
  readonly digest?: string;
  /** How many of the last `corrections` were made since the last ball, if any. */
  readonly freshCorrections?: number;
  /** How things stand, in a sentence of English. */
  readonly message: string;
  /** What has been corrected since the last ball, in English. */
  readonly corrected?: string;
  readonly host?: HostView;
  /** A guest's own name and cards, and any wins in the games before this one. */
  readonly you?: Guest & { readonly pastWins?: readonly Win[] };
}

export function viewNight(state: NightState, viewer: Seat | 'audience'): NightView {
  const { coming, shown, guests, locked, closed, digest } = state;
  const hall = hallOf(state);
  const fresh = state.game.ended ? 0 : state.game.freshCorrections;
  const you = viewer === 'audience' ? undefined : guests[viewer - 1];
  const facts = {
    ...hall,
    games: hall.game + coming.length,
    ...(shown !== undefined && { shown: judgeClaim(hall, shown) }),
    players: guests.filter(({ removed }) => !removed).length,
    locked,
    closed,
    ...(digest && { digest }),
    ...(fresh > 0 && { freshCorrections: fresh }),
  };
  const corrected = describeCorrected(facts);
  return {
    ...facts,
    message: inEnglish(describeNight(facts)),
    ...(corrected && { corrected: inEnglish(corrected) }),
    ...(viewer === HOST && { host: hostView(state, hall) }),
    ...(you && { you: withPastWins(state, you) }),
  };
}

function withPastWins({ past }: NightState, guest: Guest): NonNullable<NightView['you']> {
  const pastWins = past
    .filter(({ claims }) => claims.some(({ serial }) => guest.serials.includes(serial!)))
    .flatMap((game) => winsIn(announce(game), guest));
  return pastWins.length > 0 ? { ...guest, pastWins } : guest;
}

/** Every game so far, from the host's view. */
export function gamesOf(view: NightView): AnnouncedGame[] {
  return [...(view.host?.past ?? []), view];
}

function hostView(state: NightState, { status, game, prize }: Hall): HostView {
  const winners = winnersOf(state.game);
  const { cards, sold, hasGivenSeries, past, coming, guests, cardsEach } = state;
  return {
    cards,
    ...(sold && { sold }),
    hasGivenSeries,
    beaten: state.game.claims
      .filter((claim) => claim.prize === prize && !winners.includes(claim))
      .map(announceClaim),
    typed: state.game.typed,
    past: past.map(announce),
    unplayed: status === 'ready' ? [state.game.plan, ...coming] : coming,
    firstUnplayed: status === 'ready' ? game : game + 1,
    lastBall: state.lastBall,
    guests,
    cardsEach,
  };
}
