import { redirect } from 'next/navigation';
import { SECTIONS } from '../../../settings/sections';

export default function SettingsPage() {
  redirect(`/settings/${SECTIONS[0].name}`);
}
