export { BullsScreen as default } from '../bulls-and-cows/screen.tsx';
