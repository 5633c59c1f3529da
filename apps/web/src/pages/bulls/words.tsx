import { t } from '@parlour/messages';
import { WordsScreen } from '../../bulls-and-cows/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(WordsScreen, t('web.page.words'));
