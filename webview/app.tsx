import { useEffect, useState } from 'preact/hooks';
import type { ViewState } from '../src/protocol/view-api';
import { Header } from './header';
import { events, host, vscode } from './host';
import { OverviewPage } from './overview-page';
import { useThemeChanges } from './theme';
import { TopicPage } from './topic-page';

export function App() {
  const [{ overview, progress }, setState] = useState<ViewState>({ overview: null, progress: null });
  const [topicId, setTopicId] = useState<number | null>(null);
  const [error, setError] = useState<string>();
  useThemeChanges();

  const select = (id: number | null) => {
    setTopicId(id);
    vscode.setState({ topicId: id });
    void host.select(id);
    scrollTo(0, 0);
  };

  useEffect(() => {
    events.update = (change) => setState((state) => ({ ...state, ...change }));
    host.load().then(
      ({ topicId, ...state }) => {
        setState(state);
        select(topicId ?? vscode.getState()?.topicId ?? null);
      },
      ({ message }: Error) => setError(message),
    );
  }, []);

  if (error)
    return (
      <p role="alert" class="error">
        {error}
      </p>
    );
  const topic = overview?.topics.find(({ id }) => id === topicId);
  return (
    <>
      <Header overview={overview} progress={progress} />
      {overview && topic && (
        <TopicPage overview={overview} topic={topic} fitting={progress !== null} onSelect={select} />
      )}
      {overview && !topic && <OverviewPage overview={overview} onSelect={select} />}
    </>
  );
}
