// How a deck's game stands, as the desk, the projector and a guest all show it.
import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import { countBalls, countCalls, type NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import type { Size } from '../../screen/terminal.ts';
import { COLOUR } from '../../screen/theme.ts';
import { ballColour, recentBalls } from '../balls.tsx';
import { Faces } from '../faces.tsx';
import { questionsOf } from './deck-words.ts';

interface Call {
  /** The open question, or else the latest face. */
  readonly text: string;
  readonly colour: string;
  /** The question that this face has answered. */
  readonly question?: string | undefined;
}

export function callOf(view: NightView): Call {
  const format = formatOf(view);
  const [open, ball] = [questionsOf(view).at(-1), view.called.at(-1)];
  if (open !== undefined || ball === undefined) return { text: open ?? '?', colour: COLOUR.slate };
  return {
    text: ballName(format, ball),
    colour: ballColour(format, ball),
    question: view.question,
  };
}

/** "Call 3 of 30: 7 × 8 → 56". It spells out whatever stands in large type. */
export function describeCall(view: NightView): string {
  const { text, question } = callOf(view);
  const count = t('terminal.desk.call-of', { call: countCalls(view), balls: countBalls(view) });
  return `${count}: ${question ? `${question} → ` : ''}${text}`;
}

/** What came before the latest call: the other open questions, or else the faces. */
export function EarlierCalls({ view, ...size }: { view: NightView } & Size): ReactElement {
  const { asked, called } = view;
  const open = questionsOf(view).slice(0, -1).reverse();
  if (open.length > 0) return <Faces label={t('terminal.deck.also-open')} faces={open} {...size} />;
  const balls = asked ? called.toReversed() : recentBalls(called, called.length);
  const faces = balls.map((ball) => ballName(formatOf(view), ball));
  return <Faces label={t('terminal.desk.before')} faces={faces} {...size} />;
}
