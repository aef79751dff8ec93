// The same two papers, as each database exports them.

import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { read } from '../support/reading';

const lines = (text) => text.replace(/^\n/, '').replace(/^ {4}/gm, '');
const wosRows = [
  ['PT', 'AU', 'TI', 'SO', 'AB', 'CR', 'PD', 'PY', 'DA'],
  [
    'J',
    'Lee, A',
    '"Canal" locks',
    'Water',
    'Barges need deep water.',
    'Smith J, 1890, RIVERS',
    'MAY-JUN',
    '1901',
    '2023-07-08',
  ],
  ['J', 'Wu, B', 'Radio waves', 'Ether', '', '', '', '1950'],
];

const EXPORTS = {
  'a.ris': lines(`
    TY  - JOUR
    AB  - Barges need
    deep water. © 1901 Elsevier Inc. All rights reserved.
    AU  - Lee, Ann
    DA  - 1901/05//
    JF  - Water
    PY  - 1901
    TI  - Canal locks
    Y2  - 2023/07/08
    ER  - 

    TY \u00a0– JOUR
    T1  - Radio waves
    TI  - Radio waves
    T2  - Ether
    Y1  - 1950///
    ER  -`).replaceAll('\n', '\r\n'),
  'pubmed.txt': lines(`
    PMID- 1
    DCOM- 20230708
    DP  - 1901 May-Jun
    TI  - Canal 
          locks.
    AB  - OBJECTIVE: Barges need deep 
          water.
    JT  - Water

    PMID- 2
    DP  - 1950
    TI  - Radio waves
    JT  - Ether`),
  'savedrecs.txt': lines(`
    FN Clarivate Analytics Web of Science
    VR 1.0
    PT J
    AU Lee, A
       Wu, B
    TI Canal
       locks
    SO Water
    AB Barges need deep water. (C) 1901 Elsevier B.V.
    CR Smith J, 1890, RIVERS OF ENGLAND AND WALES, V1, P1
    PD MAY-JUN
    PY 1901
    DA 2023-07-08
    ER

    EF
    \ufeffFN Clarivate Analytics Web of Science
    VR 1.0
    PT J
    TI Radio waves
    SO Ether
    PY 1950
    ER`),
  'tabs.txt': encode(wosRows.map((row) => row.join('\t')).join('\r\n'), 'utf16le', { addBOM: true }),
  'a.bib': lines(`
    % Exported by someone@example.org
    @string{water = "Water"}
    @comment{ @article{x, title = {Not this}} }
    @Article{ WOS:1,
      Abstract = {Barges \\emph{need}
         deep water. (C) 1901 Elsevier},
      Title = "{C}anal" # { locks}, Journal = water,
      Year = 1901, Month = may, DA = {2023-07-08},
    }
    @misc(b, title = {{Radio} waves}, journal = {Ether}, date = {1950})`),
  'endnote.txt': lines(`
    %0 Journal Article
    %T Canal locks
    %J Water
    %D 1901
    %8 May
    %X Barges need deep water.

    %0 Journal Article
    %T Radio waves
    %J Ether
    %D 1950
    %X`),
  'refworks.txt': lines(`
    RT Journal Article
    T1 Canal locks
    JF Water
    YR 1901
    FD May
    AB Barges need deep water.

    RT Journal Article
    T1 Radio waves
    JF Ether
    YR 1950`),
  'estudy.txt': lines(`
    DataType: 1
    Title-题名: Canal locks
    Source-刊名: Water
    PubTime-出版时间: 1901-05
    Summary-摘要: <正>Barges need deep water.
    SrcDatabase-来源库: 期刊
    DataType: 1
    Title-题名: Radio waves
    Source-刊名: Ether
    Year-年: 1950`),
  'notefirst.xml': lines(`
    <?xml version="1.0" encoding="UTF-8"?>
    <Bibliographies><BibliographiesCount>2</BibliographiesCount>
    <Bibliography><PrimaryTitle> <Title Lang="en"><![CDATA[Canal locks]]></Title> </PrimaryTitle>
    <Medium><Media>Water</Media></Medium><Year><![CDATA[1901-05]]></Year>
    <Abstracts> <Abstract> <![CDATA[Barges need deep water.]]> </Abstract> </Abstracts></Bibliography>
    <Bibliography><PrimaryTitle><Title>Radio waves</Title></PrimaryTitle>
    <Medium><Media>Ether</Media></Medium><Year>1950</Year></Bibliography>
    </Bibliographies>`),
  'noteexpress.txt': lines(`
    {Reference Type}: Journal Article
    {Title}: Canal locks
    {Journal}: Water
    {Year}: 1901
    {Date}: 1901-05
    {Abstract}: Barges need deep water.

    {Reference Type}: Journal Article
    {Title}: Radio waves
    {Journal}: Ether
    {Year}: 1950`),
  'pubmed.xml': lines(`
    <PubmedArticleSet><PubmedArticle><MedlineCitation><DateCompleted><Year>2021</Year><Month>01</Month></DateCompleted>
    <Article><Journal><JournalIssue><PubDate><MedlineDate>1901 May-Jun</MedlineDate></PubDate></JournalIssue><Title>Water</Title></Journal>
    <ArticleTitle>Canal locks</ArticleTitle><Abstract><AbstractText>Barges <i>need</i></AbstractText><AbstractText>deep water.</AbstractText></Abstract>
    </Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><DateCompleted><Year>2021</Year></DateCompleted>
    <Article><Journal><JournalIssue><PubDate><Year>1950</Year></PubDate></JournalIssue><Title>Ether</Title></Journal>
    <ArticleTitle>Radio waves</ArticleTitle></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>`),
  'openalex.jsonl': lines(`
    {"title": "Canal locks", "publication_date": "1901-05", "venue": "Water", "abstract_inverted_index": {"water.": [3], "need": [1], "Barges": [0], "deep": [2]}}
    {"title": "Radio waves", "publication_date": "1950", "venue": "Ether", "abstract_inverted_index": null}`),
  'scopus.csv': lines(`
    \ufeffAuthors,Title,Year,Source title,Abstract,References,Conference date
    "Lee A.","Canal locks",1901-05,"Water","Barges need deep water. © 1901, The Author(s).","Smith, J., Rivers of England and of Wales (1890)",
    "Wu B.","Radio waves",1950,"Ether","[No abstract available]",,"4 May 1949"`),
  'zotero.csv': lines(`
    "Key","Publication Year","Title","Publication Title","Abstract Note","Date","Date Added","Access Date"
    "A1","1901","Canal locks","Water","Barges need deep water.","1901-05","2024-08-15 08:09:33","2024-08-15"
    "B2","1950","Radio waves","Ether","","1950","2024-08-15 08:09:33",""`),
};

test.each(Object.entries(EXPORTS))('%s', async (name, content) => {
  const { texts, facets, problems, documents } = await read({ [name]: content });
  expect(texts).toEqual([
    expect.stringMatching(/^1901-05(\/1901-06)? canal locks barges need deep water$/),
    '1950 radio waves',
  ]);
  expect(Object.values(facets)).toContainEqual(['Water', 'Ether']);
  expect(problems).toEqual([]);
  // A link leads to the title.
  const line = Number(/:(\d+) /.exec(documents[1])[1]);
  if (typeof content === 'string') expect(content.split('\n')[line - 1]).toMatch(/Radio/);
});

test('exports of all kinds make one corpus', async () => {
  const { records, reading } = await read(EXPORTS);
  const count = Object.keys(EXPORTS).length;
  expect([records, reading.duplicates.count]).toEqual([2 * count, 2 * count - 2]);
});

test("a paper's references are part of it, and not the records", async () => {
  const reference = [1890, 1891].map((year) => ({ year, 'article-title': 'A long history of the rivers of England' }));
  const message = {
    title: ['Canal locks'],
    created: { 'date-time': '2022-01-02' },
    issued: { 'date-parts': [[1901, 5]] },
    reference,
  };
  expect((await read({ 'a.json': JSON.stringify({ status: 'ok', message }) })).texts).toEqual(['1901-05 canal locks']);
});

test('only a closing notice is taken for one', async () => {
  const csv = 'text\nSection 4(c) 2019 rules. © Reuters photo. Zebra';
  expect((await read({ 'a.csv': csv })).texts).toEqual(['undated section rules reuters photo zebra']);
});

test('a column can be chosen by its tag', async () => {
  const { texts } = await read(
    { 'a.txt': EXPORTS['savedrecs.txt'] },
    { textColumns: ['TI', 'cr'], dateColumns: ['PY'] },
  );
  expect(texts).toEqual(['1901 canal locks smith rivers england wales v1 p1', '1950 radio waves']);
});

test("LaTeX's accents are letters", async () => {
  const bib = String.raw`@book{a, title = {Schr{\"o}dinger \& Gau{\ss}: na\"{\i}ve caf\'e in Bras{\'\i}lia \cite{lee1901}}}`;
  expect((await read({ 'a.bib': bib })).texts).toEqual(['undated schrödinger gauß naïve café brasília']);
});

test("a Chinese abstract's headings and closing counts are no words", async () => {
  const csv = '题名,摘要\n图书馆,[目的/意义]数字资源。【结果/结论】知识服务。图1。表2。参考文献19。';
  expect((await read({ 'a.csv': csv })).texts).toEqual(['undated 图书馆 数字 资源 知识 服务']);
});
