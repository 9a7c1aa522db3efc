import type { Finding } from '@portolan/contracts';
import { WandSparkles } from 'lucide-react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

export type OnFix = (fix: NonNullable<Finding['fix']>) => void;

interface FindingListProps {
  findings: readonly Finding[] | undefined;
  /** Absent where the itinerary cannot be changed. */
  onFix?: OnFix;
}

export function FindingList({ findings, onFix }: FindingListProps) {
  if (!findings?.length) return null;
  return (
    <div className="space-y-2">
      {findings.map(({ severity, message, fix }, index) => (
        <Notice
          key={index}
          tone={severity}
          standing
          action={
            fix &&
            onFix && (
              <Button size="small" className="text-left" onClick={() => onFix(fix)}>
                <WandSparkles />
                {fix.label}
              </Button>
            )
          }
        >
          {message}
        </Notice>
      ))}
    </div>
  );
}
