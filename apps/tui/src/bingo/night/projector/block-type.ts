const CHARACTERS = [...'0123456789BINGO'];

const GLYPHS = [
  '### ##. ### ### #.# ### ### ### ### ### ###. ### #..# #### ####',
  '#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# #..# .#. ##.# #... #..#',
  '#.# .#. ### ### ### ### ### ..# ### ### ###. .#. #.## #.## #..#',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #..# .#. #..# #..# #..#',
  '### ### ### ### ..# ### ### ..# ### ### ###. ### #..# #### ####',
].map((line) => line.split(' '));

/** The size of two digits at scale 1. A dot is two columns wide, which makes it square. */
export const TWO_DIGITS = { columns: 14, rows: GLYPHS.length } as const;

/** Digits, or the letters of BINGO, in solid blocks of any size. */
export function blockType(text: string, scale: number): string[] {
  return GLYPHS.flatMap((glyphs) => {
    const dots = [...text].map((character) => glyphs[CHARACTERS.indexOf(character)]).join('.');
    const line = dots.replace(/./g, (dot) => (dot === '#' ? '█' : ' ').repeat(2 * scale));
    return Array<string>(scale).fill(line);
  });
}
