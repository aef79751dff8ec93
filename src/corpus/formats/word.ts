import { clean } from '../markup/clean';

export async function wordText(bytes: Buffer): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  // Its plain text drops line breaks and footnotes. Its HTML has both.
  const { value } = await mammoth.convertToHtml(
    { buffer: bytes },
    { convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })) },
  );
  return clean(value.replaceAll('</p>', '</p>\n'), { start: 0, end: Infinity }, 'html')
    .text.replace(/\n{3,}/g, '\n\n')
    .trim();
}
