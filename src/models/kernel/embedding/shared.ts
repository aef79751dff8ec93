// What the host lays out in shared memory and imports by name. sgtm/vectors/descent.ts gives each array's shape.

export declare const vocabularySize: u32;
export declare const rowBytes: usize;

export declare const starts: usize;
export declare const indices: usize;
export declare const values: usize;

export declare const wordVectors: usize;
export declare const contextVectors: usize;
export declare const negatives: usize;
export declare const biases: usize;
