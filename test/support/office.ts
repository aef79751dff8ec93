// The smallest workbooks, Word files and PDFs that their specifications allow.

import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))));
const relationships = (targets) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, target], at) =>
        `<Relationship Id="r${at}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** Sheets are lists of rows. A Date becomes a day number with a date format, as in Excel. */
export function workbook(sheets) {
  const cell = (value, reference) => {
    if (value instanceof Date) return `<c r="${reference}" s="1"><v>${value.getTime() / 864e5 + 25569}</v></c>`;
    if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
    return value ? `<c r="${reference}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>` : '';
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, c) => cell(value, 'ABCDEFGH'[c] + (at + 1))).join('')}</row>`;
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const names = Object.keys(sheets);
  return zip({
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets>${names
      .map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...names.map((_, at) => ['worksheet', `worksheets/sheet${at}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet ${main}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet ${main}><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** A "|" ends a run, as a change of font does, and "\n" is a line break. */
export function wordFile(paragraphs) {
  const run = (text) =>
    `<w:r><w:t xml:space="preserve">${escaped(text).replaceAll('\n', '</w:t><w:br/><w:t>')}</w:t></w:r>`;
  const body = paragraphs.map((text) => `<w:p>${text.split('|').map(run).join('')}</w:p>`).join('');
  return zip({
    '_rels/.rels': relationships([['officeDocument', 'word/document.xml']]),
    'word/document.xml': `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
}

const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';
/** Not embedded, and with no table of its own for Unicode, as in many Chinese journals' PDFs. */
const SONG =
  '<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font ' +
  '/Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> ' +
  '/FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>';

/** Pages are lists of lines. */
export function pdfFile(pages) {
  const show = (line) =>
    /\p{sc=Han}/u.test(line)
      ? `/C 12 Tf <${Buffer.from(line, 'utf16le').swap16().toString('hex')}> Tj T*`
      : `/L 12 Tf (${line}) Tj T*`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${3 + 2 * page} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((lines, page) => {
      const content = `BT 14 TL 72 720 Td ${lines.map(show).join(' ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents ${4 + 2 * page} 0 R /Resources << /Font << /L ${HELVETICA} /C ${SONG} >> >> >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  const entries = objects.map((object, at) => {
    const entry = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${entries.join('')}`;
  return Buffer.from(
    `${file}${table}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`,
    'latin1',
  );
}
