import { quoted } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import { decksOf, type Job } from '../job.ts';

/** All that a job prints of its decks' own words, each with what a message calls it. */
export function textsOfDecks(job: Job): [what: Words, text: string][] {
  return decksOf(job).flatMap(({ deck }): [Words, string][] => [
    [phrase('deck.subject.title'), deck!.title],
    ...deck!.items.map(({ face, questions = [] }, index): [Words, string] => [
      phrase('screen.print.item', { number: index + 1, face: quoted(face) }),
      [face, ...(job.callerSheet ? questions : [])].join(''),
    ]),
  ]);
}
