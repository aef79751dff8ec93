// The run in view, and questions about it.

import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { queryKey, type Answer, type Queries, type QueryName } from '../src/protocol/queries';
import { topicWithId } from '../src/protocol/topic-style';
import type { ViewState } from '../src/protocol/view-api';
import type { Overview } from '../src/protocol/views';
import { host } from './host';

export interface RunInView extends Omit<ViewState, 'progress'> {
  overview: Overview;
  /** False during a first fit, when there is only the overview. */
  hasRun: boolean;
  /** Whether the page can ask anything new, open files and make changes. */
  isInteractive: boolean;
  onError: (message: string) => void;
}

export const Run = createContext<RunInView | null>(null);

export function useRun() {
  const run = useContext(Run) as RunInView;
  const topicOf = (id: number) => topicWithId(run.overview.topics, id);
  return { ...run, topicOf };
}

/**
 * Undefined until the first answer has come. An old answer stays until the next one has, so that the page does not
 * jump. It is asked again when the topics have been curated or the files have changed.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  ...args: Parameters<Queries[Name]>
): Answer<Name> | undefined {
  const { overview, status, hasRun, onError } = useRun();
  const [answer, setAnswer] = useState<Answer<Name>>();
  useEffect(() => {
    let isWanted = hasRun;
    if (!isWanted) return undefined;
    host.query(name, args).then(
      (value) => isWanted && setAnswer(value),
      ({ message }: Error) => isWanted && onError(message),
    );
    return () => void (isWanted = false);
  }, [queryKey(name, args), overview, status?.changes.length ? status : null]);
  return answer;
}
