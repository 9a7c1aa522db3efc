import { type ChecklistTask, MAX_LABEL_LENGTH, type TripView } from '@portolan/contracts';
import clsx from 'clsx';
import { Check, Pencil, Trash2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useEdit } from '../trips/use-edit';
import { IconButton } from '../ui/button';
import { Notice } from '../ui/notice';

interface TaskRowProps {
  trip: TripView;
  task: ChecklistTask;
  onTick: (done: boolean) => void;
  onRemove: () => void;
}

export function TaskRow({ trip, task, onTick, onRemove }: TaskRowProps) {
  const t = useTranslations('checklist');
  const [isRenaming, setIsRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const { title, done } = task;
  const canEdit = trip.role !== 'viewer';

  function stopRenaming() {
    flushSync(() => setIsRenaming(false));
    renameButton.current?.focus();
  }

  if (isRenaming) return <Rename trip={trip} task={task} onClose={stopRenaming} />;
  return (
    <li className="group/task flex items-center pr-2">
      <label className="flex min-h-11 min-w-0 flex-1 items-center gap-3 py-1.5 pl-4 has-enabled:cursor-pointer">
        <input
          type="checkbox"
          className="size-4.5 shrink-0 accent-accent"
          disabled={!canEdit}
          checked={done}
          onChange={(event) => onTick(event.target.checked)}
        />
        <span className={clsx('min-w-0', done && 'text-muted line-through')}>{title}</span>
      </label>
      {canEdit && (
        <span className="flex transition group-focus-within/task:opacity-100 group-hover/task:opacity-100 pointer-fine:opacity-0">
          <IconButton
            ref={renameButton}
            icon={Pencil}
            label={t('rename', { title })}
            onClick={() => setIsRenaming(true)}
          />
          <IconButton icon={Trash2} label={t('remove', { title })} onClick={onRemove} />
        </span>
      )}
    </li>
  );
}

function Rename(props: { trip: TripView; task: ChecklistTask; onClose: () => void }) {
  const { trip, task, onClose } = props;
  const t = useTranslations();
  const { apply, busy, error } = useEdit(trip, onClose);
  const [opened] = useState(task.title);
  const [text, setText] = useState(opened);

  function save() {
    const title = text.trim();
    if (!title || title === opened) return onClose();
    apply([{ type: 'update-task', taskId: task.id, changes: { title } }]);
  }

  return (
    <li className="space-y-2 py-0.5 pr-2 pl-4">
      <form
        className="flex items-center"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
        onKeyDown={(event) => event.key === 'Escape' && onClose()}
      >
        <input
          autoFocus
          className="mr-1 control"
          aria-label={t('checklist.newName', { title: task.title })}
          maxLength={MAX_LABEL_LENGTH}
          value={text}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton type="submit" icon={Check} label={t('checklist.save')} disabled={busy} />
        <IconButton icon={X} label={t('common.cancel')} onClick={onClose} />
      </form>
      {error && <Notice tone="error">{error}</Notice>}
    </li>
  );
}
