import { Paintbrush } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Aside } from '../../ui/aside';
import type { CardProps } from './card-props';

/** A trip has one picture, which a later call replaces, so the card does not repeat it. */
export function PictureCard({ input: { mood }, output }: CardProps<'set_background_image'>) {
  const t = useTranslations('cards.picture');
  if (!output) return null;
  return <Aside icon={Paintbrush}>{mood ? t('askedWithMood', { mood }) : t('asked')}</Aside>;
}
