import { t } from '@parlour/messages';
import { PracticeScreen } from '../../bulls-and-cows/practice/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(PracticeScreen, t('screen.practice.title'));
