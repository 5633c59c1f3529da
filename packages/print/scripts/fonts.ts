// `npm run fonts`: writes the cards' two fonts, without the parts that no card can use.
import { readFileSync, writeFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';

const SCRIPTS = ['DFLT', 'latn', 'grek', 'cyrl', 'dev2', 'deva'];
/** Small capitals, old-style figures and the like, which a shaper applies only when asked. */
const OPTIONAL = /aalt|c2sc|case|[lopt]num|ordn|sinf|smcp|ss\d\d|su[bp]s|zero/;

await write('words', 'noto-sans/600SemiBold/NotoSans_600SemiBold');
// Users' text is never set in this one: only numbers, and labels such as "N.º" and "VABA".
await write(
  'figures',
  'bitter/700Bold/Bitter_700Bold',
  /[^ -~–\u00A0\u202FªºÁÄÉÍÑÓÕÖÚÜŠŽáäéíñóõöúüšž]/gu,
);

async function write(face: string, source: string, unused: RegExp | '' = ''): Promise<void> {
  const bytes = readFileSync(new URL(import.meta.resolve(`@expo-google-fonts/${source}.ttf`)));
  const font = create(bytes) as Font;
  const text = String.fromCodePoint(...font.characterSet).replace(unused, '');
  const features = SCRIPTS.flatMap((script) => font.getAvailableFeatures(script, 'dflt'));
  const keepFeatures = features.filter((feature) => !OPTIONAL.test(feature));
  // The library's published types lack `keepFeatures`.
  const options = { targetFormat: 'sfnt', keepFeatures } as const;
  const subset = await subsetFont(bytes, text, options);
  writeFileSync(new URL(`../public/fonts/${face}.ttf`, import.meta.url), subset);
}
