import type { Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { formatOf, nameCard } from '@parlour/engine/internal/bingo';
import {
  describeVerdict,
  nameSeries,
  parseClaimed,
  seriesOfCard,
  type Verdict,
} from '@parlour/engine/internal/night';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import { print, tell } from '../../cli/output.ts';
import { NAME, NUMBER, optional, SERIAL, type Lines, type Vocabulary } from './line-word.ts';
import { describeEachPrize } from './words.ts';

const PAIR = '17+18';

/** The words that judge cards and award prizes. */
export const CLAIM_WORDS: Vocabulary = {
  check: {
    takes: SERIAL,
    does: phrase('terminal.desk.word.check', { pair: PAIR }),
    roles: ['checker', 'caller'],
    reads: true,
    run: async (desk, rest) => describeEachPrize(await check(desk, rest)),
  },
  claim: {
    takes: list([SERIAL, optional(NAME)], ' '),
    does: phrase('terminal.desk.word.claim'),
    reads: true,
    run: claim,
  },
  award: { takes: optional(NAME), does: phrase('terminal.desk.word.award') },
  'award-prize': {
    takes: list([NUMBER, optional(NAME)], ' '),
    does: phrase('terminal.desk.word.award-prize', { status: 'status' }),
  },
  'draw-lots': { does: phrase('terminal.desk.word.draw-lots') },
  withdraw: { takes: NUMBER, does: phrase('terminal.desk.word.withdraw', { status: 'status' }) },
  show: { takes: optional(SERIAL), does: phrase('terminal.desk.word.show'), reads: true },
};

async function check(desk: Desk, typed: string): Promise<Verdict> {
  const { serial, partner } = unwrap(parseClaimed(typed));
  const verdict = await desk.claims.check(serial, partner);
  const { view } = desk.snapshot();
  const format = formatOf(view).name;
  tell(
    view.deck
      ? t('terminal.desk.claim.card', { serial, series: nameSeries(view, serial), format })
      : say(nameCard(verdict.format, seriesOfCard(view, serial), serial)),
  );
  if (verdict.objection?.why === 'unanswered' && desk.may('reveal'))
    tell(t('terminal.deck.line.reveal-first', { reveal: 'reveal' }));
  return verdict;
}

async function claim(desk: Desk, typed: string): Promise<Lines> {
  const rest = typed.replace(/^(\d+) ?\+ ?(?=\d)/, '$1+');
  const [cards = '', ...name] = rest.split(' ');
  if (name.length > 0 && name.every((word) => parseClaimed(word).ok)) {
    const why = phrase('terminal.desk.line.not-a-name', { given: quoted(name.join(' ')) });
    throw errorOf('bad-name', why);
  }
  const verdict = await check(desk, cards);
  // A card that has not won is refused by the move, in the same words.
  if (verdict.won) print(say(describeVerdict(verdict)));
  unwrap(await desk.play(`claim ${rest}`));
  return [];
}
