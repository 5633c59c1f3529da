// Line mode's words for a deck, whose items are typed by name.
import { readDrawn, type CorrectionVerb, type Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { formatOf, parseDrawn } from '@parlour/engine/internal/bingo';
import {
  describeVerdict,
  judgeMarks,
  markedMove,
  nightMove,
  parseClaimed,
  type NightView,
} from '@parlour/engine/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { list, phrase } from '@parlour/messages';
import { spellCard } from './deck-words.ts';
import {
  callBall,
  NAME,
  optional,
  SERIAL,
  type Lines,
  type Vocabulary,
  type Word,
} from './line-word.ts';

const ITEM = phrase('terminal.deck.operand.item');
const ITEMS = phrase('terminal.deck.operand.items');

/** Between a paper card's marks and its winner's name. */
const NAMING = ' by ';

/** The words that a deck's game adds, or takes in its own way. */
export function deckWords({ deck, noCaller }: NightView): Vocabulary {
  if (!deck) return {};
  return noCaller ? UNCALLED_WORDS : CALLED_WORDS;
}

/** The words that mean nothing with no caller. */
// eslint-disable-next-line no-restricted-syntax -- Commands are not translated.
export const CALLERS_WORDS = 'call undo correct insert strike timer pause words claim show'.split(
  ' ',
);

const CALLED_WORDS: Vocabulary = {
  call: { takes: optional(ITEM), does: phrase('terminal.deck.word.call'), run: callBall },
  reveal: { does: phrase('terminal.deck.word.reveal') },
  correct: mending('correct', 'to', phrase('terminal.desk.word.correct')),
  insert: mending('insert', 'before', phrase('terminal.desk.word.insert')),
  strike: {
    takes: ITEM,
    does: phrase('terminal.desk.word.strike'),
    run: (desk, typed, view) => correct(desk, 'strike', ballOf(view, typed), ''),
  },
};

const UNCALLED_WORDS: Vocabulary = {
  check: {
    takes: list([SERIAL, optional(ITEMS)], ' '),
    does: phrase('terminal.deck.word.check'),
    roles: ['checker', 'caller'],
    reads: true,
    run(_, typed, view) {
      const { serial, marks = [] } = readMarked(view, typed);
      const verdict = judgeMarks(view, serial, marks);
      return [...spellCard(verdict.card), describeVerdict(verdict)];
    },
  },
  accept: {
    takes: list([SERIAL, optional(ITEMS), optional(list([NAMING.trim(), NAME], ' '))], ' '),
    does: phrase('terminal.deck.word.accept'),
    reads: true,
    run: accept,
  },
  decline: { takes: SERIAL, does: phrase('terminal.deck.word.decline'), reads: true },
};

/** A face may hold the very word that joins two of them, so each place of it is tried. */
function cutsAt(text: string, joint: string): [string, string][] {
  return [...text.matchAll(new RegExp(joint, 'gi'))].map(({ index }) => [
    text.slice(0, index),
    text.slice(index + joint.length),
  ]);
}

function mending(verb: CorrectionVerb, joint: string, does: Word['does']): Word {
  const takes = list([ITEM, joint, ITEM], ' ');
  return {
    takes,
    does,
    run(desk, typed, view) {
      const cuts = cutsAt(typed, ` ${joint} `);
      const cut = cuts.find((sides) => sides.every((side) => readDrawn(view, side).ok)) ?? cuts[0];
      if (!cut) throw errorOf('bad-move', phrase('terminal.deck.line.usage', { verb, takes }));
      const [at, item] = verb === 'insert' ? [cut[1], cut[0]] : cut;
      return correct(desk, verb, ballOf(view, at), item);
    },
  };
}

function ballOf(view: NightView, typed: string): number {
  return Number(unwrap(readDrawn(view, typed)));
}

async function correct(desk: Desk, verb: CorrectionVerb, at: number, item: string): Promise<Lines> {
  unwrap(await desk.correct(verb, at, item));
  return [];
}

/** A card and its marks: those that are typed after it, or else those that its player sent. */
function readMarked(
  view: NightView,
  typed: string,
): { serial: number; marks: readonly number[] | undefined } {
  const [card = '', ...faces] = typed.split(' ');
  const { serial } = unwrap(parseClaimed(card));
  const sent = view.shouts?.find((shout) => shout.serial === serial)?.marks;
  const marks = faces.length > 0 ? unwrap(parseDrawn(formatOf(view), faces.join(' '))) : sent;
  return { serial, marks };
}

async function accept(desk: Desk, typed: string, view: NightView): Promise<Lines> {
  const cuts = [[typed, ''], ...cutsAt(typed, NAMING).reverse()] as const;
  const isRead = (text: string): boolean => parseDrawn(formatOf(view), text.replace(/^\S+/, '')).ok;
  const [card, name] = cuts.find(([text]) => isRead(text)) ?? cuts.at(-1)!;
  const { serial, marks } = readMarked(view, card);
  if (!marks) {
    const example = `${nightMove('accept', serial)} …, …, …`;
    throw errorOf('no-shout', phrase('terminal.deck.line.needs-marks', { serial, example }));
  }
  unwrap(await desk.play(`${markedMove(serial, marks, 'accept')} ${name}`.trimEnd()));
  return [];
}
