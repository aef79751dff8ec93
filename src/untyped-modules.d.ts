declare module 'wink-lemmatizer' {
  const lemmatizer: Record<'noun' | 'verb', (word: string) => string>;
  export default lemmatizer;
}

/** Pairs of a Traditional and a Simplified character, as in "國 国|圖 图". */
declare module 'opencc-js/dict/TSCharacters' {
  const pairs: string;
  export default pairs;
}

declare module 'pdfjs-dist/legacy/build/pdf.worker.mjs' {
  export const WorkerMessageHandler: unknown;
}
