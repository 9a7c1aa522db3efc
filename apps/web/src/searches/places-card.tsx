import { type Listing, listingItem } from '@portolan/contracts';
import { BedDouble, MapPin, Utensils } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CardProps } from '../conversation/cards/card-props';
import { OfferActions } from './offer-actions';
import { Results, SearchCard, Searching } from './search-card';

const ICONS = { sight: MapPin, food: Utensils, lodging: BedDouble };

export function PlacesCard({
  input: { text, category = 'sight' },
  output,
}: CardProps<'search_places'>) {
  const t = useTranslations('searches.places');
  if (!output) return <Searching subject="places" />;
  const { near, listings } = output;
  const title = t('title', {
    category,
    place: near.name,
    where: near.kind === 'city' ? 'in' : 'near',
  });
  return (
    <SearchCard
      subject="places"
      icon={ICONS[category]}
      title={title}
      terms={[text]}
      output={output}
    >
      <Results rows={listings}>{(listing) => <ListingRow listing={listing} />}</Results>
    </SearchCard>
  );
}

function ListingRow({ listing }: { listing: Listing }) {
  const t = useTranslations();
  const {
    place,
    summary,
    openingHours,
    hoursBasis = 'researched',
    hoursNote,
    link,
    source,
  } = listing;
  const hours = openingHours
    ? t('item.hours', { hours: openingHours, basis: hoursBasis })
    : hoursNote;
  return (
    <>
      <div className="space-y-0.5">
        <h3 dir="auto" className="font-semibold">
          {place.name}
        </h3>
        {summary && (
          <p dir="auto" className="text-[0.8125rem]/5">
            {summary}
          </p>
        )}
        <p className="text-xs/5 text-muted">{[place.address, hours].filter(Boolean).join(' · ')}</p>
      </div>
      <OfferActions items={[listingItem(listing)]} link={link} linkLabel="more">
        {source.credit.text}
      </OfferActions>
    </>
  );
}
