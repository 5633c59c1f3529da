import { inEnglish, phrase, type Phrase } from '@parlour/messages';
import type { FormatId } from '../../formats.ts';
import { nameNeeds, quoteFace, toGo, type Card } from '../../tickets/card.ts';
import type { Claim } from '../state.ts';
import { namePrize, nameWinners } from '../words.ts';

/** Why a card cannot take the open prize, whatever it shows. */
export type Objection =
  | { readonly why: 'waiting' | 'unpaid' | 'not-in-play' | 'none-sold' | 'dealt-complete' | 'paid' }
  | { readonly why: 'gone' | 'outdrawn' | 'needs-partner' | 'unanswered' }
  | {
      readonly why: 'partner-short' | 'partner-not-in-play' | 'other-holder';
      readonly partner: number;
    }
  | { readonly why: 'ended'; readonly game: number }
  | { readonly why: 'beaten'; readonly call: number };

/** A card rebuilt from its serial, and judged. */
export interface Verdict {
  readonly format: FormatId;
  readonly serial: number;
  /** The holder's other card, if the prize needs two and both are complete. */
  readonly partner?: number;
  readonly card: Card;
  readonly won: boolean;
  /** The call, from 1, that completed the pattern. It is set too for a claim that came too late. */
  readonly wonAt: number | null;
  /** The ball of that call. */
  readonly ball?: number;
  /** On a deck's card: the face of that ball, and those of `needs`. */
  readonly face?: string;
  readonly faces?: readonly string[];
  /** Set if it is judged by its player's marks, so that `wonAt` means nothing. */
  readonly isUncalled?: true;
  /** The numbers that it lacks, ascending. */
  readonly needs: readonly number[];
  /** Set if any so many of those will do. */
  readonly needsAny?: number;
  readonly objection?: Objection;
  /** Whether awarding it would take the prize from a card that won on a later call. */
  readonly displaces?: true;
  /** The wins that it would undo. */
  readonly displaced?: readonly Claim[];
  /** How many those are, if a view has abridged them. */
  readonly displacedCount?: number;
  /** If several prizes are open: which the fields above are about. It is won, or else the nearest. */
  readonly prize?: number;
  /** If several prizes are open: how the card stands on each. */
  readonly prizes?: readonly PrizeVerdict[];
  /** In English. */
  readonly message: string;
}

/** How a card stands on one of several open prizes. */
export interface PrizeVerdict extends Standing {
  /** An index into the game's prizes. */
  readonly prize: number;
  /** A pattern's id. */
  readonly pattern: string;
}

type Findings = Omit<Verdict, 'message'>;
type Standing = Omit<Findings, 'card' | 'prize' | 'prizes'>;

/** Objections to a card itself, which hold for every prize. */
const ABSENCES: readonly (Objection['why'] | undefined)[] = [
  'waiting',
  'unpaid',
  'not-in-play',
  'none-sold',
  'unanswered',
];

const MOST_LISTED_CHARACTERS = 100;

export function verdictOf(findings: Findings): Verdict {
  return { ...findings, message: inEnglish(describeVerdict(findings)) };
}

/** Whether a card has won, and if not, why. */
export function describeVerdict(verdict: Findings): Phrase {
  const { prizes, prize, format, won, objection } = verdict;
  if (won && verdict.isUncalled) return phrase('night.verdict.marked', { serial: verdict.serial });
  if (!prizes || ABSENCES.includes(objection?.why)) return describeStanding(verdict);
  const told = prizes
    .filter((each) => (won ? each.won : each.prize === prize))
    .map((each) =>
      phrase('night.verdict.for-prize', {
        prize: namePrize(format, each),
        verdict: describeStanding(each),
      }),
    );
  return told.reduce((first, second) => phrase('night.verdict.both', { first, second }));
}

/** The same for one prize, which it does not name. */
export function describeStanding(verdict: Standing): Phrase {
  const { serial, won, wonAt, objection, displaced } = verdict;
  if (objection) return describeObjection(verdict, objection);
  if (wonAt === null) return describeLack(verdict);
  if (!won) return phrase('night.verdict.late', { serial, call: wonAt });
  if (!displaced) return describeWinning(verdict);
  const count = verdict.displacedCount ?? displaced.length;
  return phrase('night.verdict.displaces', {
    won: describeWinning(verdict),
    winners: nameWinners(displaced, count),
    count,
    call: displaced[0]!.wonAt,
  });
}

/** A card of phrases may lack more text than a phone can show. */
function describeLack(verdict: Standing): Phrase {
  const { serial, faces = [] } = verdict;
  return faces.join('').length > MOST_LISTED_CHARACTERS
    ? phrase('night.verdict.needs-items', { serial, count: toGo(verdict) })
    : phrase('night.verdict.needs', { serial, needs: nameNeeds(verdict) });
}

function describeWinning({ serial, partner, wonAt, ball, face }: Standing): Phrase {
  if (face) {
    const values = { serial, call: wonAt!, face: quoteFace(face) };
    return partner
      ? phrase('night.verdict.pair-won-item', { ...values, partner })
      : phrase('night.verdict.won-item', values);
  }
  const values = { serial, call: wonAt!, ball: ball! };
  return partner
    ? phrase('night.verdict.pair-won', { ...values, partner })
    : phrase('night.verdict.won', values);
}

function describeObjection(verdict: Standing, objection: Objection): Phrase {
  const { serial, wonAt } = verdict;
  switch (objection.why) {
    case 'waiting':
      return phrase('night.verdict.waiting', { serial });
    case 'unpaid':
      return phrase('night.verdict.unpaid', { serial });
    case 'not-in-play':
      return phrase('night.verdict.not-in-play', { serial });
    case 'none-sold':
      return phrase('night.verdict.none-sold', { serial });
    case 'dealt-complete':
      return phrase('night.verdict.dealt-complete', { serial });
    case 'paid':
      return phrase('night.verdict.paid', { serial });
    case 'unanswered':
      return phrase('night.verdict.unanswered', { serial });
    case 'gone':
      return phrase('night.verdict.gone', { serial });
    case 'outdrawn':
      return phrase('night.verdict.outdrawn', { serial });
    case 'needs-partner':
      return phrase('night.verdict.needs-partner', { serial, example: `${serial}+${serial + 1}` });
    case 'partner-short':
      return phrase('night.verdict.partner-short', { serial, partner: objection.partner });
    case 'partner-not-in-play':
      return phrase('night.verdict.not-in-play', { serial: objection.partner });
    case 'other-holder':
      return phrase('night.verdict.other-holder', { serial, partner: objection.partner });
    case 'ended':
      return phrase('night.verdict.ended', { won: describeWinning(verdict), game: objection.game });
    case 'beaten':
      return phrase('night.verdict.beaten', { serial, call: wonAt!, earlier: objection.call });
  }
}
