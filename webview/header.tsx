import type { ViewState } from '../src/protocol/view-api';
import { Button } from './controls';
import { host } from './host';

export function Header({ overview, progress }: ViewState) {
  return (
    <header class="toolbar">
      <h1>{overview?.title}</h1>
      {progress !== null ? (
        <div class="actions progress">
          <span>{progress}</span>
          <Button onClick={() => void host.cancel()}>Cancel</Button>
        </div>
      ) : (
        overview && (
          <div class="actions">
            <Button title="Set the number of topics and more, in topics.json" onClick={() => void host.editRecipe()}>
              Edit Recipe
            </Button>
            <Button title="List the words to leave out" onClick={() => void host.editStopwords()}>
              Edit Stopwords
            </Button>
            <Button
              appearance="primary"
              title="Read the files again and carry on from these topics"
              onClick={() => void host.refit()}
            >
              Refit
            </Button>
          </div>
        )
      )}
    </header>
  );
}
