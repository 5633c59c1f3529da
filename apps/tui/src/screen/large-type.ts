const CHARACTERS = `0123456789?- ABCDEFGHIJKLMNOPQRSTUVWXYZ×+−÷=/.,:!'’"¿¡()`;

const FIGURES = [
  '┏━┓ ╺┓  ┏━┓ ┏━┓ ╻ ╻ ┏━╸ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┏━┓        ',
  '┃ ┃  ┃  ┏━┛ ╺━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫  ┏┛ ╺━╸    ',
  '┗━┛ ╺┻╸ ┗━╸ ┗━┛   ╹ ┗━┛ ┗━┛   ╹ ┗━┛ ┗━┛  ╹         ',
];

const A_TO_M = [
  '┏━┓ ┏┓  ┏━╸ ╺┳┓ ┏━╸ ┏━╸ ┏━╸ ╻ ╻ ╺┳╸   ╻ ╻┏╸ ╻   ┏┳┓',
  '┣━┫ ┣┻┓ ┃    ┃┃ ┣━  ┣━  ┃╺┓ ┣━┫  ┃    ┃ ┣┻┓ ┃   ┃┃┃',
  '╹ ╹ ┗━┛ ┗━╸ ╺┻┛ ┗━╸ ╹   ┗━┛ ╹ ╹ ╺┻╸ ┗━┛ ╹ ╹ ┗━╸ ╹ ╹',
];

const N_TO_Z = [
  '┏┓╻ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┏━╸ ╺┳╸ ╻ ╻ ╻ ╻ ╻ ╻ ╻ ╻ ╻ ╻ ╺━┓',
  '┃┃┃ ┃ ┃ ┣━┛ ┃╻┃ ┣┳┛ ┗━┓  ┃  ┃ ┃ ┃┏┛ ┃┃┃ ┏╋┛ ┗┳┛ ┏━┛',
  '╹┗┛ ┗━┛ ╹   ┗╋┛ ╹┗╸ ╺━┛  ╹  ┗━┛ ┗┛  ┗┻┛ ╹ ╹  ╹  ┗━╸',
];

const SIGNS = [
  '╲ ╱  ╻       ▪  ▁▁▁   ╱              ╻   ╻   ╻  ╻ ╻  ╻   ▪   ┏╸ ╺┓ ',
  ' ╳  ╺╋╸ ╺━╸ ╺━╸ ▁▁▁  ╱           ▪   ╹              ┏┛   ╻   ┃   ┃ ',
  '╱ ╲  ╹       ▪      ╱   ▪   ╱    ▪   ▪              ┗━┛  ╹   ┗╸ ╺┛ ',
];

const GLYPHS = FIGURES.map((line, row) => `${line} ${A_TO_M[row]} ${N_TO_Z[row]} ${SIGNS[row]}`);

/** A character's width, with the gap after it. */
const PITCH = 4;

/** Each combining accent, as it is drawn on a line above its letter. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0301': ' ╱ ',
  '\u0303': '╺━╸',
  '\u0308': '╻ ╻',
  '\u030c': '╲ ╱',
};

/** Digits, capitals or signs, as three lines of large type. */
export function largeType(text: string): string[] {
  const starts = [...text].map((character) => PITCH * CHARACTERS.indexOf(character));
  return GLYPHS.map((line) => starts.map((start) => line.slice(start, start + 3)).join(' '));
}

/** Words in large type, wrapped to `columns`. Nothing, if one is too long or cannot be drawn. */
export function largeWords(text: string, columns: number): string[] {
  const most = Math.floor((columns + 1) / PITCH);
  const capitals = text.normalize().toUpperCase();
  if (most < 1 || ![...capitals].every(canDraw)) return [];
  const lines = capitals.match(new RegExp(`(?=\\S)(.{1,${most}}(?= |$)|\\S+)`, 'g')) ?? [];
  return lines.every((line) => line.length <= most) ? lines.flatMap(accented) : [];
}

function canDraw(character: string): boolean {
  const [letter = '', ...marks] = character.normalize('NFD');
  return CHARACTERS.includes(letter) && (marks.length === 0 || marks.join('') in ACCENTS);
}

/** A line in large type, under its accents if it has any. */
function accented(line: string): string[] {
  const parts = [...line].map((character) => [...character.normalize('NFD')]);
  const accents = parts.map(([, mark = '']) => ACCENTS[mark] ?? '   ').join(' ');
  const letters = largeType(parts.map(([letter]) => letter).join(''));
  return accents.trim() === '' ? letters : [accents, ...letters];
}
