import { fail, ok, type Result } from '@parlour/engine';
import { phrase } from '@parlour/messages';

interface Tags {
  readonly title?: string | undefined;
  readonly artist?: string | undefined;
}

/** How long a browser gets to say that it cannot play a file. An iPhone says nothing until a tap. */
const PATIENCE_MS = 3000;

/** What a song's file says of itself, if this browser can play it. */
export async function readSong(file: File): Promise<Result<Tags>> {
  const [isPlayable, tags] = await Promise.all([canPlay(file), tagsOf(file)]);
  return isPlayable
    ? ok(tags)
    : fail('bad-song', phrase('web.decks.bad-song', { name: file.name }));
}

async function canPlay(file: File): Promise<boolean> {
  const audio = new Audio(URL.createObjectURL(file));
  const answer = await new Promise<boolean>((resolve) => {
    audio.onloadedmetadata = () => resolve(true);
    audio.onerror = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, true);
  });
  URL.revokeObjectURL(audio.src);
  // A page may have only so many players.
  audio.removeAttribute('src');
  audio.load();
  return answer;
}

async function tagsOf(file: File): Promise<Tags> {
  try {
    const { parseBlob } = await import('music-metadata');
    return (await parseBlob(file, { skipCovers: true })).common;
  } catch {
    // The file's name will do.
    return {};
  }
}
