import { t } from '@parlour/messages';
import { RaceScreen } from '../../bingo/race/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(RaceScreen, t('screen.race.title'));
