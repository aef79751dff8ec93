import { createRequire } from 'node:module';
import { builtFile } from '../../built-files';
import type { Jieba } from '../../text/segmenter';

/** A new instance each time, since jieba cannot forget the words that one corpus's dictionary taught it. */
export function loadJieba(): Jieba {
  const require = createRequire(__filename);
  const path = builtFile('vendor/jieba_rs_wasm.js');
  delete require.cache[path];
  return require(path) as Jieba;
}
