// Function words only. Words that can carry a subject, such as state, well, mine and past, are left for the user to
// remove. Contractions ending in 's, 'll, 're, 've, 'd and 'm need no entry: `normalise` drops those endings.

const ARTICLES_AND_QUANTIFIERS = `
  an the this that these those each every either neither any some no all both few fewer many much more most less
  least several such other others another same own enough`;

const PRONOUNS = `
  me my myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
  it its itself they them their theirs themselves one ones oneself who whom whose which what whoever whomever
  whichever whatever whatsoever anybody anyone anything everybody everyone everything nobody none nothing somebody
  someone something thou thee thy thine ye`;

const PREPOSITIONS = `
  about above across after against along alongside amid amidst among amongst around as at before behind below
  beneath beside besides between beyond by despite down during except for from in inside into notwithstanding of off on onto out
  outside over per since than through throughout till to toward towards under underneath unless unlike until unto
  up upon versus via vs with within without`;

const CONJUNCTIONS = `
  and but or nor so yet if because although though while whilst whereas whether lest when whenever where wherever
  whence why how however therefore thus hence moreover furthermore nevertheless nonetheless otherwise accordingly
  also etc et al`;

const AUXILIARIES = `
  am is are was were be been being have has had having do does did doing can cannot could may might must shall
  should will would ought hath hast doth dost shalt
  ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't needn't shan't
  shouldn't wasn't weren't won't wouldn't`;

const ADVERBS = `
  not never ever always often sometimes already again once now then here there very too quite rather almost just
  only even still else instead indeed perhaps anywhere everywhere nowhere somewhere elsewhere somehow somewhat
  hereafter hereby herein hereof heretofore herewith hitherto thence thereafter thereby therefrom therein thereof
  thereon thereto thereupon therewith whereby wherein whereof whereupon`;

export const ENGLISH_STOPWORDS = [
  ARTICLES_AND_QUANTIFIERS,
  PRONOUNS,
  PREPOSITIONS,
  CONJUNCTIONS,
  AUXILIARIES,
  ADVERBS,
].join('\n');
