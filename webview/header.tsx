import type { ComponentChildren } from 'preact';
import type { ViewState } from '../src/protocol/view-api';
import { Button } from './controls';
import { host } from './host';

export function Toolbar({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <header class="toolbar">
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function EditButtons() {
  return (
    <>
      <Button
        title="Set the columns, the number of topics and more, in topics.json"
        onClick={() => void host.editRecipe()}
      >
        Edit Recipe
      </Button>
      <Button title="List the words to leave out" onClick={() => void host.editStopwords()}>
        Edit Stopwords
      </Button>
    </>
  );
}

export function Header({ overview, progress }: ViewState) {
  return (
    <Toolbar title={overview?.title}>
      {progress !== null ? (
        <div class="actions progress">
          <span>{progress}</span>
          <Button onClick={() => void host.cancel()}>Cancel</Button>
        </div>
      ) : (
        overview && (
          <div class="actions">
            <EditButtons />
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
    </Toolbar>
  );
}
