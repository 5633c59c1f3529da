import { readDrawing } from '@parlour/client/internal/bingo';
import { formatOf, type FormatId } from '@parlour/engine/internal/bingo';
import { useState } from 'react';

type Carry = (from: { format?: FormatId; pattern?: string }, to?: FormatId) => string | undefined;

/**
 * Gives the drawn pattern to keep on a change of format. One that does not fit is put aside, and
 * comes back with the next format that it fits.
 */
export function useCarriedPattern(): Carry {
  const [aside, setAside] = useState<string>();
  return ({ format, pattern = '' }, to) => {
    const drawn = format && readDrawing(formatOf(format), pattern) ? pattern : aside;
    const fits = drawn !== undefined && to && readDrawing(formatOf(to), drawn);
    setAside(fits ? undefined : drawn);
    return fits ? drawn : undefined;
  };
}
