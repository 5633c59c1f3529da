// What both apps bundle as `fontkit`: only the format and the scripts that the cards' fonts have.
import { registerFormat, registerShaper } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { IndicShaper } from 'fontkit/shapers/IndicShaper';

registerFormat(TTFFont);
registerShaper(IndicShaper);

export { create } from 'fontkit/core';
