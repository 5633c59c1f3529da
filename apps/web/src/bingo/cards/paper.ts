import type { Paper } from '@parlour/print/job';

/** The regions where printers are loaded with Letter paper. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

export function usualPaper(): Paper {
  return LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4';
}
