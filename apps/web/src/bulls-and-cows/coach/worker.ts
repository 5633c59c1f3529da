import { Coach } from '@parlour/engine/internal/solver';
import { expose } from 'comlink';

expose(new Coach());
