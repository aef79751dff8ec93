// What a column's name says about it.

export type Role = keyof typeof WHOLE_NAMES | 'dated' | 'bookkeeping' | 'aside';

/** Names as `wordsOf` spells them. */
const WHOLE_NAMES = {
  abstract: /^(abstracts?( note| text)?|摘要|中文摘要|文摘|抄録|résumé|resumen)$/,
  text: /^((full|review|article|body|raw|speech|tweet|post|comment|self) ?)?(text|body|contents?)$|^(review|speech|transcript(ion)?|tweet|document|texte|texto|正文|内容|內容|文本|全文|评论|評論|评论内容|本文)$/,
  remark: /^(description|comments?|message|notes?|feedback|response|answer|remarks?|post|article|snippet|简介|描述)$/,
  summary: /^summary$/,
  title:
    /^((article|document|review|paper|primary) ?)?(title|headline)$|^(subject|titel|titre|título|题名|題名|标题|標題|篇名|题目|題目|タイトル)$/,
  year: /^((publication|pub|published) ?)?(year|yr)( published| of publication)?$|^(jahr|année|año|年|年份|年度|出版年|发表年份)$/,
  published:
    /^((publication|pub|publish|published|cover) ?(date|time|at|on)|date (published|of publication)|published|issued|date (written|sent)|(发表|發表|出版|发布|發布)(时间|時間|日期))$/,
  date: /^((unix )?(review )?(date|time) ?(time|stamp)?|(created|posted)( at| on| utc| date)?|when|at|ts|datum|fecha|日期|时间|時間|日付)$/,
  month: /^((publication |pub )?month|月|月份)$/,
  day: /^(day|日)$/,
  order: /^(chapter|episode|week|period|wave|session|step|章|回|章节)( (no|number))?$/,
  facet:
    /^(journal|source|source title|publication title|venue|media|rating|score|stars|category|type|(item|document|publication) type|language|country|party|speaker|刊名|期刊|来源|文献来源|评分|类别)$/,
};

const DATED = /\b(date|time|timestamp|year|datetime)\b| at$|日期|时间|時間|年份/;
/** Dates of the record's handling, or of something other than the text. */
const BOOKKEEPING =
  /\b(add(ed)?|modif\w+|updated?|lastmod|edited|access(ed)?|download\w*|retriev\w+|scraped?|crawl\w*|export\w*|import\w*|index(ed)?|revised|revision|completed|history|scan(ned)?|repl(y|ied)|birth|death|publication stmt)\b|更新|下载|访问|采集/;
/** Can be long, and is never what the record says. */
const ASIDE =
  /\b(authors?|editors?|affiliations?|address(es)?|ref(erence)?s?|cit\w+|funding|key ?words?|tags|mesh|url|urls|link|doi|ids?|uid|issns?|isbn|e ?mail|attachments|file ?(name)?|path|pages?|volume|issue|publisher|rights|licen[cs]e)\b|作者|机构|单位|基金|关键词|關鍵詞|链接|页|^[期卷]$/;

/** What is nested in these describes other people and other works. */
const OF_OTHERS = /^(author|editor|affil|ref|cit|fund|grant|mesh|keyword)/i;

/** "user.createdAt" is "user created at". */
function wordsOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The same for all spellings of a name. */
export function nameKey(name: string): string {
  return wordsOf(name).replaceAll(' ', '') || name;
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

const roles = new Map<string, Role | undefined>();

export function roleOf(name: string): Role | undefined {
  if (!roles.has(name)) roles.set(name, findRole(name));
  return roles.get(name);
}

function findRole(name: string): Role | undefined {
  const words = wordsOf(name);
  const path = name.split('.');
  // A nested field goes by its last name, and CNKI's "Title-题名" by its Chinese one.
  const last = wordsOf(path[path.length - 1].replace(/^\w+-(?=\p{sc=Han})| \(\d+\)$/gu, ''));
  if (BOOKKEEPING.test(words) && (DATED.test(words) || !words.includes(' ') || /\b(month|day)$/.test(words)))
    return 'bookkeeping';
  if (path.slice(0, -1).some((parent) => OF_OTHERS.test(parent))) return 'aside';
  if (/\bjournal title$/.test(words) || namesJournal(name)) return 'facet';
  if (/\b(issued|published) date parts$/.test(words)) return 'published';
  const whole = Object.entries(WHOLE_NAMES).find(([, pattern]) => pattern.test(words) || pattern.test(last));
  if (whole) return whole[0] as Role;
  if (DATED.test(words)) return 'dated';
  return ASIDE.test(last) ? 'aside' : undefined;
}

export function namesText(name: string): boolean {
  return ['abstract', 'text', 'remark', 'summary', 'title'].includes(roleOf(name) ?? '');
}

/** Not a bare "Source", which in Scopus is the database. */
export function namesJournal(name: string): boolean {
  return /^(journal( title| name| book)?|(source|publication) title|(\w+ )?(刊名|期刊(名称?)?|(文献|期刊)来源|来源期刊))$/.test(
    wordsOf(name),
  );
}

export function namesDate(name: string): boolean {
  return ['year', 'published', 'date'].includes(roleOf(name) ?? '');
}

/** "user" for "user.name", and '' for a field that is not nested. */
export function parentOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf('.')));
}

/** How many fields lead to a nested one. Of two with the same role, the outer is the record's own. */
export function depthOf(name: string): number {
  return name.split(/\.(?=\S)/).length;
}
