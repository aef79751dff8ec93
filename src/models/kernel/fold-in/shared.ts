// What the host lays out in shared memory and imports by name. models/fold-in.ts gives each array's shape.

/** Bytes in a row of one f32 per topic, padded with zeros to whole vectors. */
export declare const rowBytes: usize;

export declare const words: usize;
export declare const documentStarts: usize;
export declare const wordProbabilities: usize;
export declare const alpha: usize;

export declare const mixtures: usize;
export declare const topics: usize;

/** This belongs to the thread that runs this instance. */
export declare const responsibilities: usize;
