import { t } from '@parlour/messages';
import { BingoScreen } from '../bingo/screen.tsx';
import { pageOf } from '../shell/page.tsx';

export default pageOf(BingoScreen, t('web.page.bingo'));
