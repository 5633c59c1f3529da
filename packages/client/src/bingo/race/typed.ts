import { fail, ok, type Result } from '@parlour/engine';
import { keyOfFace, markingMove, quoteFace, type RaceView } from '@parlour/engine/internal/bingo';
import { quoted, unaccented } from '@parlour/engine/internal/shared';
import { list, phrase } from '@parlour/messages';

const MOST_NAMED = 3;

/**
 * The move for what a player typed: a number, or enough of a face to tell it from the others on
 * the cards. It marks every card that holds it, and after a minus it rubs out.
 */
export function typedMove(view: RaceView, text: string): Result<string> {
  const asTyped = findBall(view, text);
  const isRubbing = !asTyped.ok && text.trim().startsWith('-');
  const ball = isRubbing ? findBall(view, text.trim().slice(1)) : asTyped;
  return ball.ok
    ? ok(markingMove({ kind: isRubbing ? 'unmark' : 'mark', ball: ball.value }))
    : ball;
}

/** Whether marking by typing needs the letters, so that none of them can be a shortcut. */
export function isSpelt({ deck }: RaceView): boolean {
  return deck?.items.some(({ face }) => /\D/.test(face)) ?? false;
}

function findBall({ hand, deck }: RaceView, text: string): Result<number> {
  const cells = hand.flatMap(({ rows }) => rows.flat());
  const faces = new Map(cells.flatMap(({ number, face }) => (number ? [[number, face]] : [])));
  const bare = deck ? plain(text) : plain(text).replace(/^[bingo]? ?0*(?=\d)/, '');
  // "5" is not the beginning of 56.
  const mayBePart = /\D/.test(bare) && !bare.startsWith('-');
  const tests = [
    (face: string) => keyOfFace(face) === keyOfFace(text),
    (face: string) => plain(face) === bare,
    (face: string) => mayBePart && plain(face).startsWith(bare),
    (face: string) => mayBePart && plain(face).includes(bare),
  ];
  for (const test of tests) {
    const found = [...faces].filter(([ball, face = String(ball)]) => test(face));
    if (found.length === 1) return ok(found[0]![0]);
    if (found.length === 0) continue;
    const named = found.slice(0, MOST_NAMED).map(([, face]) => quoteFace(face!));
    return fail('ambiguous', phrase('screen.race.which', { faces: list(named, 'or') }));
  }
  return fail('not-on-card', phrase('screen.race.not-yours', { given: quoted(text.trim()) }));
}

function plain(text: string): string {
  return unaccented(keyOfFace(text));
}
