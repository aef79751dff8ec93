export { multiply } from '../matrices';
export { exponentiate, rescale } from './softmax';
export { countTargets } from './targets';
