import { useEffect, useState } from 'react';
import { queryWith, replaceQuery } from '../../../shell/address.ts';

/** What the address said of the desk when it opened. */
export function useFirstQuery(): URLSearchParams {
  return useState(() => new URLSearchParams(location.search))[0];
}

/**
 * Notes in the address where this window is, for a reload or Back. A draft would not do: one
 * window may be selling while another calls.
 */
export function useAddress(name: string, value: string | number | undefined): void {
  useEffect(() => {
    const noted = new URLSearchParams(location.search).get(name);
    if (noted !== (value?.toString() ?? null)) replaceQuery(queryWith(name, value));
  }, [name, value]);
}
