// What the desk's page opens without; see with-dialogs.tsx.
export { Claim } from './claim.tsx';
export { Confirm } from './confirm.tsx';
export { Correction } from './correction.tsx';
export { Fairness } from './fairness.tsx';
