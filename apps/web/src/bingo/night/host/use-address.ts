import { useEffect, useState } from 'react';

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
    const address = new URL(location.href);
    if (address.searchParams.get(name) === (value?.toString() ?? null)) return;
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
    history.replaceState(null, '', address);
  }, [name, value]);
}
