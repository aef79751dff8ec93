// English words in their dictionary forms, from WordNet. No part of speech is known, so a word is a noun if it can be.

/** Each looks like a form of another word, and mostly is not. */
const OWN_WORDS = new Set(
  `data media species physics politics ethics statistics mathematics economics linguistics means goods arms customs
   united learning building meeting training understanding meaning feeling ground wound left saw rose lay bit bore
   fell shot news`.split(/\s+/),
);

export type Lemmatiser = (word: string) => string;

/** `known` has the corpus's words, which vouch for the singulars that WordNet is too old to have. */
export async function loadLemmatiser(known: ReadonlySet<string>): Promise<Lemmatiser> {
  const { noun, verb } = (await import('wink-lemmatizer')).default;
  return (word) => {
    // "neural_networks" is "neural_network", but "united_states" has no singular.
    const singular = word.slice(0, -1);
    const regular = /^[\w-]{3,}[^siu]s$/.test(word) && known.has(singular) ? singular : word;
    if (word.includes('_')) return regular;
    if (OWN_WORDS.has(word) || word.length < 3) return word;
    // A word with a plural, such as "embedding", is a noun already.
    if (known.has(`${word}s`)) return noun(word);
    return [noun(word), verb(word), regular].find((form) => form !== word && form.length > 1) ?? word;
  };
}
