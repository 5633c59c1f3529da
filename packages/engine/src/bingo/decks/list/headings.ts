// What people write above a list's columns, in English, Estonian and Spanish.
/* eslint-disable no-restricted-syntax -- These are read, in every language, and never shown. */

/** A `word` may stand above either column, so only its place tells which that is. */
export type Heading = 'question' | 'answer' | 'word' | 'number' | 'aside';

const QUESTION = 'questions?|kusimus(ed)?|preguntas?';
const ANSWER = 'answers?|vastus(ed)?|respuestas?';
const WORD =
  'words?|items?|phrases?|terms?|texts?|entry|entries|names?|word ?list|vocabulary|' +
  'sonad?|kirjed?|fraas(id)?|moisted?|tekst|nimi|nimed|nimetus|' +
  'palabras?|elementos?|frases?|terminos?|textos?|nombres?|vocabulario';

/** The further words are headings only beside another: a list may begin with "face" or "back". */
const HEADINGS: Readonly<Record<Heading, string>> = {
  question:
    `${QUESTION}|clues?|calls?|called|caller|prompts?|problems?|q|` +
    'vihjed?|hoige|ulesanne|ulesanded|tehe|tehted|pistas?|operacion(es)?',
  answer:
    `${ANSWER}|(on (the )?)?cards?|faces?|solutions?|results?|a|` +
    'kaar(t|dil)|lahendus|(en el )?carton|solucion(es)?|resultados?',
  word:
    `${WORD}|titles?|definitions?|meanings?|translations?|front|back|country|capital|song|artist|` +
    'english|estonian|spanish|french|german|' +
    'seletus|tahendus|tolge|riik|pealinn|laul|esitaja|(inglise|eesti|hispaania)( keel(es)?)?|' +
    'definicion(es)?|significados?|traduccion(es)?|pais|cancion|artista|ingles|estonio|espanol',
  number: '#|no|nr|n|num|numbers?|id|index|row|jrk( nr)?|numero',
  aside: 'notes?|comments?|remarks?|category|markus(ed)?|kommentaar|notas?|comentarios?|categoria',
};

const PATTERNS = Object.entries(HEADINGS).map(
  ([heading, words]) => [heading as Heading, whole(words)] as const,
);
const LONE = whole(`${QUESTION}|${ANSWER}|${WORD}`);
const QUIZ = whole(`${QUESTION}|${ANSWER}`);

export function headingOf(cell: string): Heading | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(plainly(cell)))?.[0];
}

/** Whether a list's only column may have this above it. */
export function isLoneHeading(cell: string): boolean {
  return LONE.test(plainly(cell));
}

/** Whether it says "question" or "answer", which makes a header of whatever stands beside it. */
export function isQuizHeading(cell: string): boolean {
  return QUIZ.test(plainly(cell));
}

function whole(words: string): RegExp {
  return new RegExp(`^(bingo ?)?(${words})$`);
}

/** Blind to case, accents and a closing colon. */
function plainly(cell: string): string {
  return cell
    .normalize('NFKD')
    .replace(/[\p{M}.:*°]/gu, '')
    .replaceAll('_', ' ')
    .toLowerCase();
}
