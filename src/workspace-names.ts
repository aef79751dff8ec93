// The product's files in a corpus folder. Users' scripts rely on these names.

export const RECIPE_FILE = 'topics.json';
export const STOPWORDS_FILE = 'stopwords.txt';
export const CLASSIC_STOPWORDS_FILE = 'allstopwords';
export const DICTIONARY_FILE = 'userdict.txt';
export const RUNS_FOLDER = '.topics';
/** In the folder of runs. */
export const SWEEPS_FOLDER = 'sweeps';
export const LABELS_FOLDER = 'labels';
export const CACHE_FOLDER = 'cache';
export const RUN_EXTENSION = '.topicmodel';
/** Stands before the ending of every export, as in words.topics.csv. */
export const EXPORT_MARK = '.topics';

export const NEW_STOPWORD_FILE =
  '# Words to leave out of the topics, separated by spaces or lines.\n' +
  '# Function words, such as "the" and "of", are left out already. Write !not to take "not" back.\n' +
  '# Add yours below, then run Refit Topics.\n';
