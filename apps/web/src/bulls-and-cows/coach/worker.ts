import { Coach } from '@parlour/engine/bulls-and-cows/coach/coach';
import { expose } from 'comlink';

expose(new Coach());
