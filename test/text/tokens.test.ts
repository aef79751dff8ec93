import { describe, expect, test } from 'vitest';
import { read, wordsOf } from '../support/reading';

const linesOf = async (lines, recipe?) =>
  (await read({ 'a.txt': lines.join('\n') }, recipe)).texts.map((text) => text.slice(8));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each([
  ["The Nation’s NATION, and we'll say they don’t; I‘d've", 'nation nation say'],
  ['Cafe\u0301 café ﬁnal co\u00adoperate Россия İzmir', 'café café final cooperate россия izmir'],
  ['AI and 5G in 1999, on the 4th, x 𝒜 well-known', 'ai 5g well known'],
  [
    "Co-operation, non-aligned, pre- and e-mail; the 'workers' union",
    'co-operation non-aligned pre e-mail workers union',
  ],
  ['भारत सरकार العلوم 도서관 βιβλίο', 'भारत सरकार العلوم 도서관 βιβλίο'],
  ['我们研究了图书馆的BERT模型和AI应用', '研究 图书馆 bert 模型 ai 应用'],
  ['我們對於臺灣經濟發展與圖書館進行研究', '臺灣 經濟 發展 圖書館 研究'],
  ['図書館では新しいコンピューターの研究をしています。', '図書館 新しい コンピューター 研究'],
  ['ประเทศไทยและรัฐบาลสำหรับนักเรียน', 'ประเทศไทย รัฐบาล นักเรียน'],
])('%s', async (text, words) => {
  expect(await wordsOf(text)).toBe(words);
});

test('a blob of letters is no word, however long', async () => {
  expect(await wordsOf(`canal ${'é'.repeat(2e7)} lock`)).toBe('canal lock');
});

test('words that differ get different ids, however many there are', async () => {
  const words = times(250_000, (index) => `w${index.toString(36)}x`).join(' ');
  expect(await wordsOf(`${words} ${words}`, { minDocuments: 1 })).toBe(`${words} ${words}`);
});

test('Chinese with no punctuation is cut into the same words', async () => {
  expect(await wordsOf('图书馆服务'.repeat(300) + '图书馆')).toBe(`${'图书馆 服务 '.repeat(300)}图书馆`);
});

describe('stopwords', () => {
  test('the default ones hold no content word', async () => {
    const content =
      'research computer state world information system work great new time people year use make right mine well past';
    expect(await wordsOf(content)).toBe(content);
    expect(await wordsOf('It would have been thereby among those whom we shall not be with')).toBe('');
  });

  test("the user's may be typed in any case, form or separator, and have comments", async () => {
    const list = '\ufeffBARGE, lock;toll\t"Wharf’s" # radio\rmule\r\n# canal\ncafe\u0301、图书馆';
    expect(await wordsOf('canal barge lock toll wharf radio mule café 图书馆', {}, { 'stopwords.txt': list })).toBe(
      'canal radio',
    );
  });

  test('one may be a phrase, whose words stay where they stand alone', async () => {
    const files = { 'stopwords.txt': 'united_states 研究表明' };
    expect(await wordsOf('United States, states united. 研究表明研究', {}, files)).toBe('states united 研究');
  });

  test('acronyms that are spelt like function words stay, unless the user lists them', async () => {
    const text = 'Who told us it? The US and the WHO.';
    expect([await wordsOf(text), await wordsOf(text, {}, { 'stopwords.txt': 'us' })]).toEqual([
      'told US WHO',
      'told WHO',
    ]);
  });

  const ENGLISH = 'The man and his son will die in the war, and the car is theirs';
  const GERMAN = 'Der Mensch war in der Not, und die Zeit ist für das Recht';
  const FRENCH = "L'économie de la région est dans une crise, car les usines ferment";
  test('follow the language of each document', async () => {
    expect(await linesOf([ENGLISH, ENGLISH, GERMAN, FRENCH])).toEqual([
      'man son die war car',
      'man son die war car',
      'mensch zeit recht',
      'économie région crise usines ferment',
    ]);
    expect(await linesOf([GERMAN, 'Die Not'])).toEqual(['mensch not zeit recht', 'not']);
    expect(await linesOf(['Война и мир были важны для него'])).toEqual(['война мир важны']);
  });

  test('the recipe can name the languages, or none', async () => {
    expect(await linesOf(['die war the'], { languages: ['German'] })).toEqual(['the']);
    expect(await linesOf(['die war the'], { languages: [] })).toEqual(['die war the']);
  });
});

describe('phrases', () => {
  test('listed ones are joined, the longest first, and never across punctuation', async () => {
    const phrases = ['Machine Translation', 'machine translation system', 'bank of England', '深度学习', '5G网络'];
    const text =
      'Machine-translation, machine\ntranslation system. Machine, translation at the Bank of England. 深度学习与5G网络';
    expect(await wordsOf(text, { phrases })).toBe(
      'machine_translation machine_translation_system machine translation bank_of_england 深度学习 5g网络',
    );
  });

  test("a dictionary in jieba's format changes how its own corpus is cut, and no other", async () => {
    const text = '区块链与碳中和目标';
    expect(await wordsOf(text, {}, { 'userdict.txt': '区块链 100 n\r\n碳中和\n' })).toBe('区块链 碳中和 目标');
    expect(await wordsOf(text)).toBe('区块 目标');
  });

  test('learned ones are the planted ones', async () => {
    const filler = (index) =>
      times(6, (step) => `w${(index * index * 31 + step * step * 7 + index * step * 13) % 997}`).join(' ');
    const lines = times(
      90,
      (index) => `${filler(index)} ${['neural machine translation', '区块链', 'bank of england'][index % 3]}`,
    );
    const { tokens } = await read({ 'a.txt': lines.join('\n') }, { learnPhrases: true });
    expect(tokens.vocabulary.filter((word) => !/^w\d+$/.test(word))).toEqual([
      'neural_machine_translation',
      '区块链',
      'bank',
      'england',
    ]);
  });
});

test('lemmatising is an option, and a stopword then stands for all its forms', async () => {
  const text =
    'Laws, children, studied, data, news, embeddings, embedding, constructor; the United States; neural networks, neural network';
  const recipe = { lemmatise: true, phrases: ['united states', 'neural networks', 'neural network'] };
  expect(await wordsOf(text, recipe, { 'stopwords.txt': 'child' })).toBe(
    'law study data news embedding embedding constructor united_states neural_network neural_network',
  );
  expect(await wordsOf('Laws')).toBe('laws');
});

describe('cuts by document frequency', () => {
  test('rare words go by documents, not by occurrences', async () => {
    const corpus = await read({ 'a.txt': 'canal lock\nrare rare rare\ncanal' }, { minDocuments: 2 });
    expect(corpus).toMatchObject({ documents: ['a.txt:1 undated canal', 'a.txt:3 undated canal'], emptyDocuments: 1 });
  });

  test('a word in nearly every document goes, unless such words are what the corpus is about', async () => {
    const lines = times(100, (index) => `hotel ${times(9, (step) => `w${(index + step) % 50}`).join(' ')}`);
    expect((await read({ 'a.txt': lines.join('\n') })).reading.ubiquitous).toEqual(['hotel']);
    expect((await read({ 'a.txt': lines.join('\n') }, { maxDocumentShare: 1 })).tokens.vocabulary).toContain('hotel');
    expect((await read({ 'a.txt': times(100, () => 'AI 研究').join('\n') })).tokens.vocabulary).toEqual(['ai', '研究']);
  });
});
