import { t } from '@parlour/messages';
import { DecksScreen } from '../../bingo/decks/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(DecksScreen, t('web.decks.title'));
