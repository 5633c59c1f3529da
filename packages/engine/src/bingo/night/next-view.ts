// A guest's view, worked out from the audience's. Otherwise every phone in the hall would make a
// request after every ball and every claim.
import { hasSerial } from '../tickets/serials.ts';
import type { Tie, Winner } from './announce.ts';
import { isInCrowd, type Crowd } from './crowd.ts';
import type { Claim } from './state.ts';
import type { NightView } from './view.ts';

/**
 * A guest's next view, unless they have to ask for it: in a new game, if they won in the last or
 * may have missed its end, or when a crowd holds news of their own cards. The host and the helpers,
 * who are few and see more, always ask.
 */
export function nextView(
  before: NightView,
  audience: NightView,
  isNextMove: boolean = false,
): NightView | undefined {
  const { you } = before;
  if (!you) return undefined;
  if (before.game !== audience.game) {
    const hasWon = before.winners.some(({ serial }) => you.serials.includes(serial!));
    return isNextMove && !hasWon ? { ...audience, you } : undefined;
  }
  if (!you.removed && !hasSerial(audience.phoneCards, you.serials[0]!)) return undefined;
  let view: NightView | undefined = { ...audience, you };
  for (const restore of [withOwnWins, withOwnShouts, withOwnRefusals, withOwnLosses])
    view &&= restore(view, before);
  return view;
}

function withOwnWins(view: NightView, before: NightView): NightView | undefined {
  let { winners, outdrawn } = view;
  for (const tie of view.ties ?? []) {
    const isFor = ({ prize }: Claim): boolean => prize === tie.prize;
    const listed = [...winners, ...(outdrawn ?? [])].filter(isFor);
    const known = [...before.winners, ...(before.outdrawn ?? [])].filter(
      (claim) => isFor(claim) && claim.wonAt === listed[0]!.wonAt,
    );
    const own = unlistedOf(view, tie, listed, known)?.map(({ paid, ...claim }: Winner) => claim);
    if (!own) return undefined;
    if (outdrawn?.some(isFor)) outdrawn = inPlace(outdrawn, tie, own);
    else
      winners = inPlace(
        winners,
        tie,
        own.map((claim) => withShare(claim, tie)),
      );
  }
  return { ...view, winners, ...(outdrawn && { outdrawn }) };
}

function withOwnShouts(view: NightView, before: NightView): NightView | undefined {
  const { shouts = [], allShouts } = view;
  if (!allShouts) return view;
  const known = (before.shouts ?? []).map(({ serial }) => ({ serial }));
  const own = unlistedOf(view, allShouts, shouts, known);
  return own && { ...view, shouts: [...shouts, ...own] };
}

function withOwnRefusals(view: NightView, before: NightView): NightView | undefined {
  const { refused = [], allRefused } = view;
  if (!allRefused) return view;
  // Each answer has its own refusals, and the next may fail the same cards.
  const isSame =
    view.noCaller ??
    (view.called.length === before.called.length &&
      allRefused.phones === before.allRefused?.phones &&
      !before.shouts?.some(({ serial }) => view.you!.serials.includes(serial)));
  const own = unlistedOf(view, allRefused, refused, (isSame && before.refused) || []);
  return own && { ...view, refused: [...refused, ...own] };
}

/** A correction never changes, so one that took back a crowd's wins is asked for once. */
function withOwnLosses(view: NightView, before: NightView): NightView | undefined {
  const known = before.corrections ?? [];
  const fresh = view.corrections?.slice(known.length);
  if (!fresh) return view;
  if (fresh.some(({ lostCounts }) => lostCounts)) return undefined;
  return { ...view, corrections: [...known, ...fresh] };
}

/** The guest's entries that are in a crowd but not `listed`, if every one of them is `known`. */
function unlistedOf<Entry extends Pick<Claim, 'serial' | 'partner'>>(
  { you }: NightView,
  crowd: Crowd,
  listed: readonly Entry[],
  known: readonly Entry[],
): Entry[] | undefined {
  const has = ({ serial, partner }: Entry, card: number): boolean =>
    serial === card || partner === card;
  const cards = you!.serials.filter(
    (card) => isInCrowd(crowd, card) && !listed.some((entry) => has(entry, card)),
  );
  const own = known.filter((entry) => cards.some((card) => has(entry, card)));
  const isWhole = cards.every((card) => own.some((entry) => has(entry, card)));
  const isCurrent = own.every(({ serial, partner = serial }) =>
    [serial!, partner!].every((card) => isInCrowd(crowd, card)),
  );
  return isWhole && isCurrent ? own : undefined;
}

/** Claims stand in the order of their prizes. */
function inPlace(claims: readonly Winner[], tie: Tie, own: readonly Winner[]): Winner[] {
  return claims.toSpliced(claims.findLastIndex(({ prize }) => prize === tie.prize) + 1, 0, ...own);
}

function withShare(claim: Claim, { paid, paidMoreBelow = 0 }: Tie): Winner {
  return paid === undefined
    ? claim
    : { ...claim, paid: paid + Number(claim.serial! < paidMoreBelow) };
}
