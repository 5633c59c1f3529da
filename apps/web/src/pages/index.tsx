import { BullsScreen } from '../bulls-and-cows/screen.tsx';
import { pageOf } from '../shell/page.tsx';

export default pageOf(BullsScreen);
