import { useEffect, useState } from 'react';
import { listVisits, watchVisits, type Visit } from './visits.ts';

/** This browser's rooms, the latest first, once they have been read. */
export function useVisits(): readonly Visit[] | undefined {
  const [visits, setVisits] = useState<readonly Visit[]>();
  useEffect(() => {
    const read = (): void => void listVisits().then(setVisits);
    read();
    return watchVisits(read);
  }, []);
  return visits;
}
