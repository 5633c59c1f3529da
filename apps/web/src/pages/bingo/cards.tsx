import { t } from '@parlour/messages';
import { CardsScreen } from '../../bingo/cards/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(CardsScreen, t('web.page.cards'));
