import { hiddenItems } from '@parlour/client/internal/night';
import {
  ballName,
  describeDeckGame,
  describeTwins,
  formatOf,
  hasAnswer,
  quoteFace,
  type Card,
  type CardCell,
} from '@parlour/engine/internal/bingo';
import {
  countShouts,
  nameWinner,
  type GamePlan,
  type NightView,
} from '@parlour/engine/internal/night';
import { formatClock } from '@parlour/engine/internal/shared';
import { list, say, t, type Words } from '@parlour/messages';

/** The open questions. A terminal plays no song, so a desk, and only a desk, is told which to play. */
export function questionsOf(view: NightView): string[] {
  const items = hiddenItems(view);
  return (view.asked ?? []).map((question, at) => {
    const { face, song } = items[at] ?? {};
    if (!song) return question || `♪ ${t('terminal.deck.name-the-song')}`;
    const cue = { song: quoteFace(face!), from: formatClock(song.from) };
    return say(list([`♪ ${t('terminal.deck.play-song', cue)}`, question || false], ' '));
  });
}

/** When a deck's first prize will come, and whether its cards must share their items. */
export function describeOutlook(game: GamePlan, cards: number): Words[] {
  const odds = game.noCaller ? undefined : describeDeckGame(game, game.prizes[0]!.pattern, cards);
  return [odds, describeTwins(formatOf(game), cards)].filter((words) => words !== undefined);
}

/** The share of a game's calls that wait for an answer, which takes as long again. */
export function shareAsked({ deck }: GamePlan): number {
  return deck ? deck.items.filter(hasAnswer).length / deck.items.length : 0;
}

/** "Bingo from Anna (card 17).", if any claim is waiting. */
export function describeShouts(view: Pick<NightView, 'shouts' | 'allShouts'>): string | undefined {
  const [first] = view.shouts ?? [];
  if (!first) return undefined;
  const { serial, name } = first;
  const who = nameWinner({ serial, ...(name && { name }) });
  return t('terminal.deck.shouts', { who, others: countShouts(view) - 1 });
}

/** Faces in quotes, so that a comma in one does not pass for the list's. */
export function listFaces(view: NightView, balls: readonly number[]): string {
  const format = formatOf(view);
  return balls.map((ball) => say(quoteFace(ballName(format, ball)))).join(', ');
}

/** A card a row to a line, with its marks in brackets. A screen reader would mix up wrapped cells. */
export function spellCard({ rows }: Card): string[] {
  const spell = ({ face = t('terminal.bingo.free-cell'), marked }: CardCell): string =>
    marked ? `[${face}]` : face;
  return rows.map((cells, at) =>
    t('terminal.deck.row', { row: at + 1, faces: cells.map(spell).join(' | ') }),
  );
}
