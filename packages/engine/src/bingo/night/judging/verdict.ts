import { inEnglish, list, phrase, type Phrase } from '@parlour/messages';
import type { FormatId } from '../../formats.ts';
import type { Card } from '../../tickets/card.ts';
import type { Claim } from '../state.ts';
import { nameWinners } from '../words.ts';

/** Why a card cannot take the open prize, whatever it shows. */
export type Objection =
  | { readonly why: 'waiting' | 'not-in-play' | 'none-sold' | 'dealt-complete' | 'paid' }
  | { readonly why: 'ended'; readonly game: number }
  | { readonly why: 'beaten'; readonly call: number };

/** A card rebuilt from its serial, and judged. */
export interface Verdict {
  readonly format: FormatId;
  readonly serial: number;
  readonly card: Card;
  readonly won: boolean;
  /** The call, from 1, that completed the pattern. It is set too for a claim that came too late. */
  readonly wonAt: number | null;
  /** The ball of that call. */
  readonly ball?: number;
  /** The numbers that it lacks, ascending. */
  readonly needs: readonly number[];
  readonly objection?: Objection;
  /** Whether awarding it would take the prize from a card that won on a later call. */
  readonly displaces?: true;
  /** The wins that it would undo. */
  readonly displaced?: readonly Claim[];
  /** In English. */
  readonly message: string;
}

type Findings = Omit<Verdict, 'message'>;

export function verdictOf(findings: Findings): Verdict {
  return { ...findings, message: inEnglish(describeVerdict(findings)) };
}

/** Whether a card has won, and if not, why. */
export function describeVerdict(verdict: Findings): Phrase {
  const { serial, won, wonAt, needs, objection, displaced } = verdict;
  if (objection) return describeObjection(verdict, objection);
  if (wonAt === null) return phrase('night.verdict.needs', { serial, needs: list(needs) });
  if (!won) return phrase('night.verdict.late', { serial, call: wonAt });
  if (!displaced) return describeWinning(verdict);
  return phrase('night.verdict.displaces', {
    won: describeWinning(verdict),
    winners: nameWinners(displaced),
    count: displaced.length,
    call: displaced[0]!.wonAt,
  });
}

function describeWinning({ serial, wonAt, ball }: Findings): Phrase {
  return phrase('night.verdict.won', { serial, call: wonAt!, ball: ball! });
}

function describeObjection(verdict: Findings, objection: Objection): Phrase {
  const { serial, wonAt } = verdict;
  switch (objection.why) {
    case 'waiting':
      return phrase('night.verdict.waiting', { serial });
    case 'not-in-play':
      return phrase('night.verdict.not-in-play', { serial });
    case 'none-sold':
      return phrase('night.verdict.none-sold', { serial });
    case 'dealt-complete':
      return phrase('night.verdict.dealt-complete', { serial });
    case 'paid':
      return phrase('night.verdict.paid', { serial });
    case 'ended':
      return phrase('night.verdict.ended', { won: describeWinning(verdict), game: objection.game });
    case 'beaten':
      return phrase('night.verdict.beaten', { serial, call: wonAt!, earlier: objection.call });
  }
}
