import { MAX_WORD_BYTES } from '../limits';
import { clean } from '../markup/clean';
import { uncompressedArchive, xmlPartsOf } from './office-archive';

export async function wordText(bytes: Buffer): Promise<string> {
  const buffer = uncompressedArchive(xmlPartsOf(bytes, MAX_WORD_BYTES));
  const { default: mammoth } = await import('mammoth');
  // Its plain text drops line breaks and footnotes. Its HTML has both.
  const { value } = await mammoth.convertToHtml(
    { buffer },
    { convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })) },
  );
  return clean(value.replaceAll('</p>', '</p>\n'), { start: 0, end: Infinity }, 'html')
    .text.replace(/\n{3,}/g, '\n\n')
    .trim();
}
