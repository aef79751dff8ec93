// What the host lays out in shared memory beside the arrays of fold-in. sgtm/workbench.ts gives each one's shape.

export declare const vocabularySize: u32;
export declare const blockStatistics: usize;
/** What a count of 1 is in `targetCounts`. */
export declare const countScale: f32;

/** This belongs to the thread that runs this instance. */
export declare const targetCounts: usize;
