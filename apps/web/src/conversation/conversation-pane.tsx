import { useRenderToolCall } from '@copilotkit/react-core/v2/headless';
import clsx from 'clsx';
import { ArrowDown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useStickToBottom } from 'use-stick-to-bottom';
import { problemOf } from '../api/request';
import { Button, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Waiting } from '../ui/waiting';
import { Composer } from './composer';
import { ConversationContext } from './conversation-context';
import type { Conversation } from './use-conversation';

export function ConversationPane({ conversation }: { conversation: Conversation }) {
  const t = useTranslations('conversation');
  const { entries, isLoading, isRunning, failure, openQuestionId } = conversation;
  const { scrollRef, contentRef, isAtBottom, scrollToBottom } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  const last = entries.at(-1);
  // A card that awaits its result shows its own progress.
  const isThinking = isRunning && !(last?.kind === 'tool' && !last.result);
  const placeholder = openQuestionId ? 'orSaySomething' : entries.length ? 'next' : 'first';

  return (
    <ConversationContext value={conversation}>
      <div ref={scrollRef} className="relative min-h-0 flex-1 overflow-y-auto">
        <div
          ref={contentRef}
          className="@container mx-auto flex min-h-full max-w-3xl flex-col gap-4 p-4 sm:p-6"
        >
          <Transcript conversation={conversation} />
          {isLoading && <Waiting>{t('loading')}</Waiting>}
          {isThinking && <Waiting>{t('thinking')}</Waiting>}
          {!isLoading && !failure && !last && (
            <EmptyState title={t('empty')} text={t('emptyHint')} />
          )}
          {failure && (
            <Notice
              tone="error"
              action={
                <Button size="small" onClick={conversation.retry}>
                  {t('retry')}
                </Button>
              }
            >
              {problemOf(failure)?.detail ?? t('failed')}
            </Notice>
          )}
        </div>
      </div>
      <div className="relative mx-auto w-full max-w-3xl px-3 pt-1 pb-3 sm:px-6 sm:pb-5">
        {!isAtBottom && (
          <IconButton
            variant="secondary"
            icon={ArrowDown}
            label={t('toLatest')}
            className="absolute -top-11 left-1/2 -translate-x-1/2 shadow-card"
            onClick={() => void scrollToBottom()}
          />
        )}
        <Composer
          placeholder={t(`placeholders.${placeholder}`)}
          onSend={(text) => {
            conversation.send(text);
            void scrollToBottom();
          }}
          onStop={isRunning ? conversation.stop : undefined}
        />
      </div>
    </ConversationContext>
  );
}

function Transcript({ conversation: { entries, queued } }: { conversation: Conversation }) {
  const t = useTranslations('conversation');
  const renderToolCall = useRenderToolCall();
  return (
    <div role="log" aria-label={t('log')} className="flex flex-col gap-4 empty:hidden">
      {entries.map((entry) =>
        entry.kind === 'tool' ? (
          renderToolCall({ toolCall: entry.call, toolMessage: entry.result })
        ) : (
          <Text key={entry.id} from={entry.kind} text={entry.text} />
        ),
      )}
      {queued.map(({ id, content }) => (
        <Text key={id} from="user" text={content} isQueued />
      ))}
    </div>
  );
}

function Text(props: { from: 'user' | 'assistant'; text: string; isQueued?: boolean }) {
  return (
    <p
      dir="auto"
      className={clsx(
        'text-[0.9375rem]/relaxed whitespace-pre-wrap',
        props.from === 'user' &&
          'max-w-[85%] self-end rounded-3xl rounded-br-lg bg-accent-soft px-4 py-2.5',
        props.isQueued && 'opacity-60',
      )}
    >
      {props.text}
    </p>
  );
}
