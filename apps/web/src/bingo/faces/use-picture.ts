import { use, useEffect, useState } from 'react';
import { BASE } from '../../shell/site.ts';
import { loadMedia } from '../decks/media.ts';
import { PictureSource } from '../picture-source.ts';

const BUNDLED = 'set/';

/** How soon a picture that failed is asked for again. A room's may still be on its way up. */
const RETRIES_MS = [2000, 5000, 15_000, 30_000, 60_000, 120_000, 300_000, 600_000];

interface Picture {
  /** Unset while the device is being searched. */
  readonly address: string | undefined;
  readonly isMissing: boolean;
  readonly onError: () => void;
}

export function addressOfBundled(id: string): string | undefined {
  return id.startsWith(BUNDLED) ? `${BASE}/pictures/${id.slice(BUNDLED.length)}.svg` : undefined;
}

/** Finds a picture among the bundled ones, on this device, or else in the room. */
export function usePicture(id: string | undefined): Picture {
  const source = use(PictureSource);
  const bundled = id && addressOfBundled(id);
  const own = useOwnPicture(bundled ? undefined : id);
  const [failed, setFailed] = useState<string>();
  const address = bundled ?? (own === 'absent' ? source?.(id!) : own?.address);

  useEffect(() => {
    if (failed === undefined) return;
    // The name stays up until the picture is known to load.
    const probe = new Image();
    const waits = [...RETRIES_MS];
    let timer: ReturnType<typeof setTimeout>;
    const retry = (): void => {
      if (waits.length > 0) timer = setTimeout(() => (probe.src = failed), waits.shift());
    };
    probe.onload = () => setFailed(undefined);
    probe.onerror = retry;
    retry();
    return () => {
      clearTimeout(timer);
      probe.onload = probe.onerror = null;
    };
  }, [failed]);

  return {
    address,
    isMissing: id === undefined || (address === undefined ? own === 'absent' : address === failed),
    onError: () => setFailed(address),
  };
}

/** `undefined` until the device has answered. */
function useOwnPicture(id: string | undefined): { address: string } | 'absent' | undefined {
  const [found, setFound] = useState<{ id: string; address: string | undefined }>();
  useEffect(() => {
    if (id === undefined) return;
    let isWanted = true;
    let address: string | undefined;
    void loadMedia(id).then((blob) => {
      if (!isWanted) return;
      address = blob && URL.createObjectURL(blob);
      setFound({ id, address });
    });
    return () => {
      isWanted = false;
      if (address) URL.revokeObjectURL(address);
      setFound(undefined);
    };
  }, [id]);
  if (!found || found.id !== id) return undefined;
  return found.address === undefined ? 'absent' : { address: found.address };
}
