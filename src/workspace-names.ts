// The product's files in a corpus folder. Users' scripts rely on these names.

export const RECIPE_FILE = 'topics.json';
export const STOPWORDS_FILE = 'stopwords.txt';
export const CLASSIC_STOPWORDS_FILE = 'allstopwords';
export const RUNS_FOLDER = '.topics';
export const RUN_EXTENSION = '.topicmodel';
