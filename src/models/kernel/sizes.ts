// Sizes that the kernels and their hosts must agree on. Plain enough to compile as either language.

export const MAX_TOPICS = 2000;
/** Topics weighed per turn of the inner loop: two vectors of four. */
export const STEP_TOPICS = 8;
/** Documents sampled in turn, so that one's arithmetic fills another's wait for memory. */
export const SLOT_COUNT = 8;
/** Room for one f32 per topic. Not a multiple of 4096, which would put a slot's rows in one cache set. */
export const SLOT_ROW_BYTES = MAX_TOPICS * 4 + 768;
export const SLOT_BYTES = 7 * SLOT_ROW_BYTES;
/** Times are summed as integers in units of 1 / TIME_SCALE, so that the order of addition cannot matter. */
export const TIME_SCALE = 4294967295.0;
/** Each thread keeps the time factors of 2 to this power of dates. */
export const TIME_CACHE_BITS = 8;
/** A token is its word, then a bit for whether that recurs in its document, and above that how many units it counts for. */
export const WORD_BITS = 21;
/** An entry of a sparse row has so many bits for its count, and the rest for its topic. */
export const SPARSE_COUNT_BITS = 21;

export const DOCUMENTS_PER_TASK = 16;
export const ROWS_PER_TASK = 16;
/** The softmax and the tallies take so many words to a task. */
export const WORDS_PER_BLOCK = 128;
/** A token's neighbours are those within so many places: for its word's vector, and for its topic to generate. */
export const WINDOW = 5;
export const TOPIC_WINDOW = 20;
/** The groups of words that can be trained at once. */
export const STRATA = 16;
export const NEGATIVES_PER_STRATUM = 65536;
