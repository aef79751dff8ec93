import { host } from '../host';
import { useRun } from '../run';
import { Checkbox, Select } from './controls';

export function EditorOptions() {
  const { editor, isInteractive } = useRun();
  if (!isInteractive) return null;
  return (
    <div class="controls">
      <Select<typeof editor.colours>
        label="Colour in the editor"
        value={editor.colours}
        options={[
          ['selected', 'The open topic'],
          ['all', 'All topics'],
          ['none', 'Nothing'],
        ]}
        onChange={(colours) => void host.setEditorOptions({ colours })}
      />
      <Checkbox
        checked={editor.followsCursor}
        onChange={(followsCursor) => void host.setEditorOptions({ followsCursor })}
      >
        Follow the cursor
      </Checkbox>
    </div>
  );
}
