// The kernel's tasks. Each takes its number within the job, then the job's arguments.
export { sampleChunk } from './sample';
export { applyChanges, countTokens } from './changes';
export { tallyDocuments, tallyWords } from './tally';
