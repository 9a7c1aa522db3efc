import { Globe } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CardProps } from '../conversation/cards/card-props';
import { OutsideLink } from '../ui/outside-link';
import { Results, SearchCard, Searching } from './search-card';

export function WebCard({ input, output }: CardProps<'search_web'>) {
  const t = useTranslations('searches.web');
  if (!output) return <Searching subject="web" />;
  return (
    <SearchCard subject="web" icon={Globe} title={t('title')} terms={[input.query]} output={output}>
      <Results rows={output.results}>
        {({ title, link, excerpt }) => (
          <div dir="auto">
            <OutsideLink href={link} className="font-semibold text-accent hover:underline">
              {title}
            </OutsideLink>
            <p className="text-xs/5 text-muted">{new URL(link).host}</p>
            <p className="line-clamp-4 text-[0.8125rem]/5">{excerpt}</p>
          </div>
        )}
      </Results>
    </SearchCard>
  );
}
