import { workerCoach } from '@parlour/client/internal/bulls-and-cows';
import { expose } from 'comlink';

expose(workerCoach());
