// The words that people write in ticket files, as parts of regular expressions with the flags `iu`.
// A file is read alike whatever the reader's language, so each has a line of English, of Estonian
// and of Spanish.
/* eslint-disable no-restricted-syntax -- These words are read, and never shown. */

const anyOf = (...languages: string[]): string => `(?:${languages.join('|')})`;

/** A free cell. */
export const FREE = anyOf('free(?: space)?', 'vaba(?: ruut)?', '(?:casilla |espacio )?libre');

/** What stands for "number" on a printed card, where a title may come before it. */
export const NUMBER_SIGN = anyOf(String.raw`no\.`, String.raw`nr\.?`, String.raw`n\.?[º°]|n\.o`);

export const NUMBER = anyOf(NUMBER_SIGN, 'no|number|id|#', String.raw`n[úu]m(?:ero|\.)?`);

export const CODE = anyOf('code', 'kood', 'c[óo]digo');

export const TICKET = anyOf(
  'ticket|card|serial|label',
  'pileti?|kaart|kaardi',
  `(?:${NUMBER} (?:del? )?)?(?:cart[óo]n|boleto|billete|tarjeta)`,
);

/** As in "Ticket 35 of 100". */
export const OUT_OF = anyOf('of', '/', 'de');

export const HOLDER = anyOf(
  '(?:name|holder|player|owner|buyer|guest)(?:[ _-]?name)?',
  '(?:nimi|omaniku?|mängija|ostja|külali[ns]e)(?:[ _-]?nimi)?',
  '(?:nombre del? )?(?:titular|jugadora?|compradora?|invitad[oa])|nombre(?: completo| y apellidos?)?',
);

/** What may come before {@link HOLDER} in a column's name. */
export const HOLDER_KIND = anyOf('first|given|fore|full|card|ticket', 'ees|täis|pileti|kaardi');

export const SURNAME = anyOf('(?:last|family|sur) ?name', 'pere(?:konna)?nimi', 'apellidos?');

/** Things that are numbered like tickets, and are not tickets. */
export const OCCASION = anyOf(
  'night|game|round|table|page|strip',
  'õhtu|mäng|voor|laud|leht|riba',
  'velada|partida|ronda|mesa|p[áa]gina|tira',
);

/** Columns that hold neither a label nor a name. */
export const OTHER_COLUMN = anyOf(
  OCCASION,
  'row|line|index|seat|date|price|cost|paid|amount|phone|type|colou?r|notes?',
  'rida|jrk|koht|kuupäev|hind|makstud|summa|telefon|tüüp|värv|märkus(?:ed)?',
  'fila|l[íi]nea|[íi]ndice|asiento|fecha|precio|pagado|importe|tel[ée]fono|tipo|notas?',
);

export const COLUMN = anyOf('c|col|column', 'veerg', 'columna');

/** What opens a line of drawn balls, however few. */
export const DRAWN = anyOf(
  'winning numbers|(?:numbers |balls )?(?:drawn|called)(?: numbers| balls)?',
  'võidunumbrid|(?:välja )?(?:loositud|hõigatud)(?: numbrid| pallid)?',
  'n[úu]meros (?:ganadores|premiados)|(?:n[úu]meros |bolas )?(?:cantad|sortead|extra[íi]d)[oa]s',
);

/** What opens a line of three balls or more. Before fewer, it is a heading: "Draw 2". */
export const DRAW = anyOf('draw|balls|calls', 'loosimine|pallid', 'sorteo|bolas');

export const TOTAL = anyOf(
  '(?:grand |sub)?totals?|sum|average',
  'kokku|(?:vahe)?summa|keskmine',
  'totales|suma|media|promedio',
);

/** Whether a printed game's prize was won. */
export const YES_OR_NO = anyOf('yes|no', 'jah|ei', 'sí');

/** What opens the last line of a printed game. */
export const CHANCES = anyOf('Chances by ball', 'Võimalused', 'Probabilidades');

/** The English titles of prizes that do not spell their pattern's name. */
export const PRIZE_TITLES: ReadonlyMap<string, string> = new Map([
  ['Corner game', 'corners'],
  ['Diagonal game', 'diagonals'],
  ['Full game', 'full'],
  ['Full card', 'full'],
  ['Centre four', 'centre'],
]);
