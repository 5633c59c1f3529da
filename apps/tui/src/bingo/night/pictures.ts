// The terminal shows a picture's name, but the phones in its room show the picture.
import { describeSending } from '@parlour/client/internal/rooms';
import type { Words } from '@parlour/messages';
import type { Hosted } from './desk.ts';

export async function loadPicture(id: string): Promise<Blob | undefined> {
  const bytes = (await import('../decks/media.ts')).findMedia(id);
  return bytes && new Blob([Uint8Array.from(bytes)]);
}

/** Tells of the pictures that guests will not get, once for each count of them. */
export function onPicturesLost({ room }: Hosted, tell: (words: Words) => void): void {
  let told = 0;
  room?.pictures?.subscribe(() => {
    const sending = room.pictures!.snapshot();
    if (sending.left > 0 || sending.failed === 0 || sending.failed === told) return;
    told = sending.failed;
    tell(describeSending(sending)!);
  });
}
