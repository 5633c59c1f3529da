// What people write above a list's columns, in English, Estonian and Spanish.
/* eslint-disable no-restricted-syntax -- These are read, in every language, and never shown. */

/** A `word` may stand above either column, so only its place tells which that is. */
export type Heading = 'question' | 'answer' | 'word' | 'number' | 'aside';

const HEADINGS: Readonly<Record<Heading, string>> = {
  question:
    'questions?|clues?|calls?|called|caller|prompts?|problems?|q|' +
    'kusimus(ed)?|vihjed?|hoige|ulesanne|ulesanded|tehe|tehted|' +
    'preguntas?|pistas?|operacion(es)?',
  answer:
    'answers?|(on (the )?)?cards?|faces?|solutions?|results?|a|' +
    'vastus(ed)?|kaar(t|dil)|lahendus|' +
    'respuestas?|(en el )?carton|solucion(es)?|resultados?',
  word:
    'words?|items?|phrases?|terms?|texts?|entry|entries|names?|titles?|squares?|list|word ?list|' +
    'vocabulary|definitions?|meanings?|translations?|front|back|english|estonian|spanish|' +
    'sonad?|kirjed?|fraas(id)?|moisted?|tekst|nimi|nimed|nimetus|seletus|tahendus|tolge|' +
    '(inglise|eesti|hispaania)( keel(es)?)?|' +
    'palabras?|elementos?|frases?|terminos?|textos?|nombres?|definicion(es)?|significados?|' +
    'traduccion(es)?|ingles|estonio|espanol',
  number: '#|no|nr|n|num|numbers?|id|index|row|jrk( nr)?|numero',
  aside: 'notes?|comments?|remarks?|category|markus(ed)?|kommentaar|notas?|comentarios?|categoria',
};

const PATTERNS = Object.entries(HEADINGS).map(
  ([heading, words]) => [heading as Heading, new RegExp(`^(bingo ?)?(${words})$`)] as const,
);

/** Blind to case, accents and a closing colon. */
export function headingOf(cell: string): Heading | undefined {
  const plain = cell
    .normalize('NFKD')
    .replace(/[\p{M}.:*°]/gu, '')
    .replaceAll('_', ' ')
    .toLowerCase();
  return PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0];
}
