// Takes in whatever file is chosen or dropped: a picture, a song, a list or a deck.
import { fail, ok, type Result } from '@parlour/engine';
import { DECK_LIMITS, keyOfFace, type Item } from '@parlour/engine/internal/bingo';
import {
  DECK_FILE_LIMITS,
  mediaIdOf,
  readDeckFile,
  sizeLimitOf,
} from '@parlour/engine/internal/decks';
import { reasonOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { nameOfFile, tidy, type Reading } from './draft.ts';
import { MEBIBYTE, storeMedia } from './media.ts';
import { shrinkPicture } from './read-picture.ts';
import { readSong } from './read-song.ts';

/** By extension. Safari plays a blob only if it has its type. */
const TYPES: Readonly<Record<string, string>> = {
  jpg: 'image/jpeg',
  png: 'image/png',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  aac: 'audio/aac',
  ogg: 'audio/ogg',
  oga: 'audio/ogg',
  opus: 'audio/ogg',
  flac: 'audio/flac',
  wav: 'audio/wav',
  weba: 'audio/webm',
};

/** Windows gives no type for some of these. */
const PICTURE = /^image\/|\.(heic|heif|avif|webp)$/i;
const SONG = /^audio\/|\.(mp3|m4a|aac|ogg|oga|opus|flac|wav)$/i;

export function isMediaFile(file: File): boolean {
  return isOfKind(file, PICTURE) || isOfKind(file, SONG);
}

/** The items in a file, whose pictures and songs are by then stored. `held` are those that they join. */
export async function readFile(file: File, held: readonly Item[]): Promise<Result<Reading>> {
  const { name } = file;
  const most = isMediaFile(file) ? DECK_FILE_LIMITS.media : DECK_FILE_LIMITS.file;
  if (file.size > most)
    return fail('too-large', phrase('web.decks.large-file', { name, most: most / MEBIBYTE }));
  try {
    if (!isMediaFile(file)) return await takeDeck(file);
    const item = await (isOfKind(file, PICTURE) ? takePicture(file) : takeSong(file, held));
    return item.ok ? ok({ deck: { title: '', items: [item.value] }, notes: [] }) : item;
  } catch (error) {
    return (error as Error | null)?.name === 'QuotaExceededError'
      ? fail('disk-full', phrase('web.decks.disk-full', { name }))
      : fail('unread', phrase('web.decks.not-taken', { name, cause: reasonOf(error) }));
  }
}

async function takePicture(file: File): Promise<Result<Item>> {
  const small = await shrinkPicture(file);
  if (!small.ok) return small;
  const picture = await keep(small.value, small.value.type === TYPES.png ? 'png' : 'jpg');
  return ok({ face: nameOfFile(file.name), picture });
}

async function takeSong(file: File, held: readonly Item[]): Promise<Result<Item>> {
  const tags = await readSong(file);
  if (!tags.ok) return tags;
  const title = tidy(tags.value.title ?? '', DECK_LIMITS.face) || nameOfFile(file.name);
  const { artist } = tags.value;
  const isTaken = held.some(({ face }) => keyOfFace(face) === keyOfFace(title));
  const face = isTaken && artist ? tidy(`${title} – ${artist}`, DECK_LIMITS.face) : title;
  const extension = /\.([a-z0-9]{2,4})$/.exec(file.name.toLowerCase())?.[1] ?? 'mp3';
  return ok({ face, song: { file: await keep(file, extension), from: 0 } });
}

async function takeDeck(file: File): Promise<Result<Reading>> {
  // A byte past its limit is enough to refuse a file.
  const start = new Uint8Array(await file.slice(0, 64).arrayBuffer());
  const wanted = file.slice(0, sizeLimitOf(start) + 1);
  const read = readDeckFile(file.name, new Uint8Array(await wanted.arrayBuffer()));
  if (!read.ok) {
    return fail('bad-file', phrase('web.decks.bad-file', { name: file.name, cause: read.problem }));
  }
  for (const [id, bytes] of read.value.media) await store(id, bytes);
  return read;
}

async function keep(blob: Blob, extension: string): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const id = mediaIdOf(bytes, extension);
  await store(id, bytes);
  return id;
}

function store(id: string, bytes: Uint8Array): Promise<void> {
  const type = TYPES[id.split('.')[1]!] ?? '';
  return storeMedia(id, new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
}

function isOfKind({ type, name }: File, kind: RegExp): boolean {
  return kind.test(type) || kind.test(name);
}
