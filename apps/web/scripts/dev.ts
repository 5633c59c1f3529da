// What `next dev` needs beside the source.
import { writePictures } from './pictures.ts';

writePictures();
