const CHARACTERS = '0123456789?ALOPRU';

const GLYPHS = [
  '┏━┓ ╺┓  ┏━┓ ┏━┓ ╻ ╻ ┏━╸ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ╻   ┏━┓ ┏━┓ ┏━┓ ╻ ╻',
  '┃ ┃  ┃  ┏━┛ ╺━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫  ┏┛ ┣━┫ ┃   ┃ ┃ ┣━┛ ┣┳┛ ┃ ┃',
  '┗━┛ ╺┻╸ ┗━╸ ┗━┛   ╹ ┗━┛ ┗━┛   ╹ ┗━┛ ┗━┛  ╹  ╹ ╹ ┗━╸ ┗━┛ ╹   ╹┗╸ ┗━┛',
];

/** Digits, or the letters of PARLOUR, as three lines of large type. */
export function largeType(text: string): string[] {
  const starts = [...text].map((character) => 4 * CHARACTERS.indexOf(character));
  return GLYPHS.map((line) => starts.map((start) => line.slice(start, start + 3)).join(' '));
}
