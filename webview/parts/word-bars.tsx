import { useContext } from 'preact/hooks';
import { percent } from '../../src/protocol/format';
import { host } from '../host';
import { useGo } from '../navigation';
import { Run } from '../run';
import { ICONS, IconButton } from './controls';

export interface WordBar {
  word: string;
  size: number;
  /** Drawn faintly behind the bar, such as the word's count in all topics. */
  behind?: number;
  figure: string;
  title: string;
}

export function WordBars({ words }: { words: WordBar[] }) {
  const run = useContext(Run);
  const go = useGo();
  const isInteractive = run?.isInteractive;
  const longest = Math.max(...words.map(({ size }) => size));
  const width = (size: number) => ({ width: percent(Math.min(1, size / longest)) });
  return (
    <ol class="word-bars">
      {words.map(({ word, size, behind, figure, title }) => (
        <li
          key={word}
          title={title}
          class={run?.status?.stopwords.includes(word.toLowerCase()) ? 'dropped' : undefined}
        >
          {behind !== undefined && <span class="bar behind" style={width(behind)} />}
          <span class="bar" style={width(size)} />
          {isInteractive ? (
            <button class="word" onClick={() => go({ page: 'word', word })}>
              {word}
            </button>
          ) : (
            <span class="word">{word}</span>
          )}
          <span class="quiet">{figure}</span>
          {isInteractive && <StopwordToggle word={word} />}
        </li>
      ))}
    </ol>
  );
}

function StopwordToggle({ word }: { word: string }) {
  const listed = useContext(Run)?.status?.stopwords.includes(word.toLowerCase());
  return (
    <IconButton
      label={listed ? `Take ${word} off the stopwords` : `Add ${word} to the stopwords`}
      icon={listed ? ICONS.undo : ICONS.remove}
      onClick={() => void host.changeStopword(word.toLowerCase(), listed ? 'remove' : 'add')}
    />
  );
}
