import { fail, ok, type Result } from '@parlour/engine';
import { markingMove, quoteFace, type RaceView } from '@parlour/engine/internal/bingo';
import { quoted } from '@parlour/engine/internal/shared';
import { list, phrase } from '@parlour/messages';
import { facesLike } from '../matching.ts';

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
  const balls = new Map(
    cells.flatMap(({ number, face }) => (number ? [[face ?? `${number}`, number]] : [])),
  );
  const bare = deck ? text : text.trim().replace(/^[bingo]?\s*0*(?=\d)/i, '');
  const like = facesLike([...balls.keys()], bare);
  if (like.length === 1) return ok(balls.get(like[0]!)!);
  if (like.length === 0)
    return fail('not-on-card', phrase('screen.race.not-yours', { given: quoted(text.trim()) }));
  const faces = list(like.slice(0, MOST_NAMED).map(quoteFace), 'or');
  return fail('ambiguous', phrase('screen.race.which', { faces }));
}
