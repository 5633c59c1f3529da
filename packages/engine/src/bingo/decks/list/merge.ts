import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import { isBlank, parseLine } from '../../../input.ts';
import { all, fail, ok, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';
import { DECK_LIMITS, keyOfFace, type Item } from '../deck.ts';
import type { Entry } from './columns.ts';

const MOST_NAMED = 3;

/** Makes one item of all the lines that share a face, in the order of their first. */
export function mergeEntries(
  entries: readonly Entry[],
): Result<{ items: Item[]; notes: Phrase[] }> {
  const items = new Map<string, { face: string; questions: string[] }>();
  const asked = new Map<string, Entry>();
  const repeated: string[] = [];
  const unanswered: string[] = [];
  for (const given of entries) {
    const { line } = given;
    const entry = isBlank(given.face) ? { line, question: '', face: given.question } : given;
    const read = all({
      face: parseLine(entry.face, phrase('list.subject.face', { line }), DECK_LIMITS.face),
      question: parseLine(
        entry.question,
        phrase('list.subject.question', { line }),
        DECK_LIMITS.question,
      ),
    });
    if (!read.ok) return read;
    const { face, question } = read.value;
    if (isBlank(face)) continue;
    if (entry !== given) unanswered.push(face);
    const key = keyOfFace(face);
    // Case counts in a question: "Co" is cobalt, and "CO" is not.
    const earlier = asked.get(question);
    if (earlier && keyOfFace(earlier.face) !== key) return twoAnswers(earlier, entry);
    const item = items.get(key) ?? { face, questions: [] };
    const isNew = !isBlank(question) && !item.questions.some(isLike(question));
    if (isNew) item.questions.push(question);
    else if (items.has(key)) repeated.push(item.face);
    if (!isBlank(question)) asked.set(question, earlier ?? entry);
    items.set(key, item);
    if (items.size > DECK_LIMITS.items) {
      return fail('too-large', phrase('deck.too-many', { most: DECK_LIMITS.items }));
    }
    if (item.questions.length > DECK_LIMITS.questions) {
      const values = { what: quoted(item.face), most: DECK_LIMITS.questions };
      return fail('too-large', phrase('deck.many-questions', values));
    }
  }
  const merged = [...items.values()];
  const shared = merged.filter(({ questions }) => questions.length > 1).map(({ face }) => face);
  return ok({
    items: merged.map((item) => (item.questions.length > 0 ? item : { face: item.face })),
    notes: [
      repeated.length > 0 && phrase('list.duplicates', named(repeated)),
      shared.length > 0 && phrase('list.shared-answers', named(shared)),
      unanswered.length > 0 && phrase('list.unanswered', named(unanswered)),
    ].filter((note) => note !== false),
  });
}

function isLike(question: string): (other: string) => boolean {
  return (other) => keyOfFace(other) === keyOfFace(question);
}

function twoAnswers(first: Entry, second: Entry): Result<never> {
  const values = {
    question: quoted(first.question),
    first: quoted(first.face),
    line: first.line,
    second: quoted(second.face),
    other: second.line,
  };
  return fail('two-answers', phrase('list.two-answers', values));
}

function named(faces: readonly string[]): { count: number; names: Words } {
  const names = [...new Set(faces)].map(quoted);
  const more = names.splice(MOST_NAMED).length;
  return {
    count: faces.length,
    names: list([...names, more > 0 && phrase('list.more', { count: more })]),
  };
}
