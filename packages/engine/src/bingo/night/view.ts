import { inEnglish } from '@parlour/messages';
import type { Seat } from '../../game.ts';
import type { Deck } from '../decks/deck.ts';
import { announce, type AnnouncedGame } from './announce.ts';
import type { Crowd } from './crowd.ts';
import { hallOf, nameOfHolder, type Hall } from './hall.ts';
import type { GamePlan } from './plan.ts';
import { helperAt, type Helper } from './roles.ts';
import { abridge, crowdOf, entriesOf } from './roll.ts';
import { type Entry, type Stock } from './takings/ledger.ts';
import { openPrizesOf, tiedFor } from './winners.ts';
import { judgeClaim } from './judging/judge.ts';
import type { Serials } from '../tickets/serials.ts';
import {
  announceClaim,
  HOST,
  lowestPhoneCard,
  unplayedOf,
  type Claim,
  type Guest,
  type Interval,
  type NightState,
  type Shout,
  type Shown,
} from './state.ts';
import type { Verdict } from './judging/verdict.ts';
import { winsIn, type Win } from './wins.ts';
import { describeCorrected, describeNight } from './words.ts';

/** What only the host and a second caller need. It holds no ball to come, so the host's screen is safe to be seen. */
export interface HostView {
  /** How many single cards are printed, after any books, or 0 if that is not known. */
  readonly cards: number;
  /** The paper cards in play, if the host has listed them. */
  readonly sold?: Serials;
  /** Whether the series was given, so that there may be cards which this night did not print. */
  readonly hasGivenSeries: boolean;
  /** The claims that had an open prize until a card with an earlier win was entered. */
  readonly beaten: readonly Claim[];
  /** The called balls that came from a real drum, which alone can be corrected. */
  readonly typed: readonly number[];
  /** The whole of this game's deck, for its songs and the caller's sheet. */
  readonly deck?: Deck;
  /** The balls of the questions that are open. A screen shows them only if the host asks. */
  readonly hidden?: readonly number[];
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
  readonly helpers: readonly Helper[];
}

/** What the host and the door need in order to sell. */
export interface Till extends Stock {
  readonly cards: number;
  /** The books and cards that are sold, if any have been listed. */
  readonly sold?: Serials;
  readonly ledger: readonly Entry[];
}

/** A card whose claim waits for the host. Those who judge claims get more than its serial. */
export interface WaitingClaim {
  readonly serial: number;
  readonly name?: string | undefined;
  /** With no caller: what its player has marked. */
  readonly marks?: readonly number[] | undefined;
}

/**
 * A night as someone sees it. The audience's view is small, since a room sends it to everyone:
 * there and in a guest's, a crowd of claims is abridged to its first few and the guest's own.
 */
export interface NightView extends Hall {
  /** How many games the night has, as planned so far. */
  readonly games: number;
  /** The card on the projector. */
  readonly shown?: Verdict;
  /** The claims that wait for the answers, or with no caller to be accepted, oldest first. */
  readonly shouts?: readonly WaitingClaim[];
  /** The claims that waited and failed, until the next answer or prize, so that their players hear. */
  readonly refused?: readonly Shout[];
  /** Set if `shouts` is abridged. */
  readonly allShouts?: Crowd;
  /** Set if `refused` is. */
  readonly allRefused?: Crowd;
  readonly interval?: Interval;
  /** During an interval between two games: what the hall should have ready for the next. */
  readonly nextGame?: Pick<GamePlan, 'format' | 'deck' | 'page'>;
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
  readonly till?: Till;
  /** A helper's own role. */
  readonly helper?: Helper;
  /** A guest's own name and cards, and any wins in the games before this one. */
  readonly you?: Guest & { readonly pastWins?: readonly Win[] };
}

export function viewNight(state: NightState, viewer: Seat | 'audience'): NightView {
  const { coming, shown, interval, guests, locked, closed, digest } = state;
  const helper = viewer === 'audience' ? undefined : helperAt(state.helpers, viewer);
  const role = viewer === HOST ? 'host' : helper && !helper.dismissed && helper.role;
  const fresh = state.game.ended ? 0 : state.game.freshCorrections;
  const you = viewer === 'audience' ? undefined : guests[viewer - 1];
  const next = interval && state.game.ended ? coming[0] : undefined;
  const cards = role ? undefined : (you?.serials ?? []);
  const { holdings, ...hall } = hallOf(state, cards);
  const shouts = waitingClaims(state, cards, Boolean(role) && role !== 'door');
  const refusals = refusalsOf(state);
  const refused = abridge(refusals, cards).map(({ serial, calls, marks }) => ({
    serial,
    calls,
    ...(marks && { marks }),
  }));
  const allShouts = cards && crowdOf(state.game.shouts, hall.phonesFrom);
  const allRefused = cards && crowdOf(refusals, hall.phonesFrom);
  const facts = {
    ...hall,
    games: hall.game + coming.length,
    ...(shown && { shown: judgeShown(state, shown, cards !== undefined) }),
    ...(shouts.length > 0 && { shouts }),
    ...(refused.length > 0 && { refused }),
    ...(allShouts && { allShouts }),
    ...(allRefused && { allRefused }),
    ...(interval && { interval }),
    ...(next && { nextGame: previewOf(next) }),
    players: state.players,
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
    ...(role && role !== 'door' && holdings && { holdings }),
    ...((role === 'host' || role === 'caller') && { host: hostView(state) }),
    ...((role === 'host' || role === 'door') && { till: tillOf(state) }),
    ...(helper && { helper }),
    ...(you && { you: withPastWins(state, you) }),
  };
}

function judgeShown(state: NightState, { serial, partner }: Shown, isAbridged: boolean): Verdict {
  const cards = isAbridged ? [serial, partner ?? serial] : undefined;
  return judgeClaim(hallOf(state, cards), serial, partner);
}

function waitingClaims(
  state: NightState,
  cards: readonly number[] | undefined,
  isJudge: boolean,
): WaitingClaim[] {
  const listed = abridge(state.game.shouts, cards);
  const byCard = new Map(listed.map(({ serial, marks }) => [serial, marks]));
  // With no caller, the projector shows the hall the card that the host is considering.
  return [...byCard].map(([serial, marks], place) =>
    isJudge || (marks && place === 0)
      ? { serial, name: nameOfHolder(state, serial), ...(marks && { marks }) }
      : { serial },
  );
}

function refusalsOf({ game }: NightState): readonly Shout[] {
  const { refused, prize, plan, called, hidden } = game;
  if (plan.noCaller) return refused.filter((shout) => shout.prize === prize);
  // One answer refused them all.
  const [first] = refused;
  return first?.prize === prize && first.refusedAt === called.length - hidden ? refused : [];
}

/** A deck is only named. */
function previewOf({ format, deck, page }: GamePlan): NonNullable<NightView['nextGame']> {
  return { format, ...(deck && { deck: { title: deck.title, items: [] } }), ...(page && { page }) };
}

function withPastWins(state: NightState, guest: Guest): NonNullable<NightView['you']> {
  const pastWins = state.past
    .filter(({ claims }) => entriesOf(claims, guest.serials).length > 0)
    .flatMap((game) => winsIn(announce(game, state, guest.serials), guest));
  return pastWins.length > 0 ? { ...guest, pastWins } : guest;
}

/** Every game so far, from the host's view. */
export function gamesOf(view: NightView): AnnouncedGame[] {
  return [...(view.host?.past ?? []), view];
}

function tillOf(state: NightState): Till {
  const { books, cards, sold, prices, ledger } = state;
  const phonesFrom = lowestPhoneCard(state);
  return {
    books,
    cards,
    ...(sold && { sold }),
    ...(prices && { prices }),
    ...(phonesFrom && { phonesFrom }),
    ledger,
  };
}

function hostView(state: NightState): HostView {
  const { cards, sold, hasGivenSeries, past, game, guests, cardsEach, helpers } = state;
  const open = openPrizesOf(game);
  const unplayed = unplayedOf(state);
  return {
    cards,
    ...(sold && { sold }),
    hasGivenSeries,
    beaten: game.claims
      .filter(({ prize, wonAt }) => open.includes(prize) && wonAt > tiedFor(game, prize)[0]!.wonAt)
      .map(announceClaim),
    typed: game.typed,
    ...(game.plan.deck && { deck: game.plan.deck }),
    ...(game.hidden > 0 && { hidden: game.called.slice(-game.hidden) }),
    past: past.map((played) => announce(played, state)),
    unplayed: unplayed.games,
    firstUnplayed: unplayed.first,
    lastBall: state.lastBall,
    guests,
    cardsEach,
    helpers,
  };
}
