import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LANGUAGE_CODES, PSEUDO } from '@parlour/messages/languages';
import type { PictureGroup } from '../src/bingo/decks/picture-set.ts';
import { APP } from './files.ts';
import { PICTURE_NAMES } from './picture-names.ts';

interface Icons {
  readonly width: number;
  readonly height: number;
  readonly icons: Record<string, { body: string; width?: number; height?: number }>;
}

interface Emoji {
  readonly hexcode: string;
  readonly label: string;
  readonly tags?: readonly string[];
  readonly group?: number;
  readonly order?: number;
}

const FOLDER = join(APP, 'public/pictures');

/** Writes `public/pictures`: each bundled picture, and a list of their names for each language. */
export function writePictures(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  const set = read<Icons>('@iconify-json/fluent-emoji-flat', 'icons.json');
  for (const name of PICTURE_NAMES) {
    const { body, width = set.width, height = set.height } = set.icons[name]!;
    // Firefox draws an SVG on a canvas, as printing does, only if it states its size.
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
    writeFileSync(join(FOLDER, `${name}.svg`), svg);
  }
  for (const language of [...LANGUAGE_CODES, PSEUDO]) {
    writeFileSync(join(FOLDER, `${language}.json`), JSON.stringify(groupsIn(language)));
  }
}

/** The pictures under Unicode's headings, with its names and keywords, or else the English ones. */
function groupsIn(language: string): PictureGroup[] {
  const known = existsSync(pathIn('emojibase-data', language)) ? language : 'en';
  const names = read<Record<string, string>>('@iconify-json/fluent-emoji-flat', 'chars.json');
  const emoji = read<Emoji[]>('emojibase-data', `${known}/data.json`)
    .sort((one, other) => (one.order ?? 0) - (other.order ?? 0))
    .map((one) => ({ ...one, name: names[one.hexcode.toLowerCase()] ?? '' }))
    .filter(({ name }) => PICTURE_NAMES.includes(name));
  const unnamed = PICTURE_NAMES.find((name) => !emoji.some((one) => one.name === name));
  if (unnamed) throw new Error(`The picture "${unnamed}" has no name in ${known}.`);
  const { groups } = read<{ groups: { order: number; message: string }[] }>(
    'emojibase-data',
    `${known}/messages.json`,
  );
  return groups
    .map(({ order, message }) => ({
      title: message,
      pictures: emoji
        .filter(({ group }) => group === order)
        .map(({ name, label, tags = [] }) => ({ name, label, tags: tags.join(' ') })),
    }))
    .filter(({ pictures }) => pictures.length > 0)
    .sort((one, other) => other.pictures.length - one.pictures.length);
}

function read<Data>(library: string, file: string): Data {
  return JSON.parse(readFileSync(pathIn(library, file), 'utf8')) as Data;
}

function pathIn(library: string, file: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(`${library}/package.json`)), file);
}
