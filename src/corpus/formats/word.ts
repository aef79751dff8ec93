import { MAX_WORD_BYTES, checkCount } from '../limits';
import { clean } from '../markup/clean';
import { asBuffer, uncompressedArchive, xmlPartsOf } from './office-archive';

export async function wordText(bytes: Buffer): Promise<string> {
  const parts = xmlPartsOf(bytes, MAX_WORD_BYTES);
  const elementsIn = (xml: Uint8Array) => asBuffer(xml).toString('latin1').match(/<\w/g)?.length ?? 0;
  checkCount(
    'Word elements',
    Object.values(parts).reduce((sum, xml) => sum + elementsIn(xml), 0),
  );
  const { default: mammoth } = await import('mammoth');
  // Its plain text drops line breaks and footnotes. Its HTML has both.
  const { value } = await mammoth.convertToHtml(
    { buffer: uncompressedArchive(parts) },
    { convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })) },
  );
  return clean(value.replaceAll('</p>', '</p>\n'), { start: 0, end: Infinity }, 'html')
    .text.replace(/\n{3,}/g, '\n\n')
    .trim();
}
