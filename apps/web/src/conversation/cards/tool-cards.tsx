import { defineToolCallRenderer } from '@copilotkit/react-core/v2/headless';
import type { ToolFailure, ToolName } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { type ComponentType, useMemo } from 'react';
import { CalendarCard } from '../../searches/calendar-card';
import { FlightsCard } from '../../searches/flights-card';
import { GroundCard } from '../../searches/ground-card';
import { PlacesCard } from '../../searches/places-card';
import { StaysCard } from '../../searches/stays-card';
import { WeatherCard } from '../../searches/weather-card';
import { WebCard } from '../../searches/web-card';
import { Notice } from '../../ui/notice';
import { failureIn, outputIn } from '../history';
import { BriefCard } from './brief-card';
import type { CardProps } from './card-props';
import { QuestionCard } from './question-card';
import { ScenariosCard } from './scenarios-card';

/** A tool that is added to the contracts does not compile until it has a card here. */
const CARDS: { [Name in ToolName]: ComponentType<CardProps<Name>> } = {
  ask_clarifying_question: QuestionCard,
  gather_preferences: BriefCard,
  generate_scenarios: ScenariosCard,
  refine_scenario: ScenariosCard,
  search_flights: FlightsCard,
  find_cheapest_dates: CalendarCard,
  search_accommodations: StaysCard,
  search_ground_transport: GroundCard,
  search_places: PlacesCard,
  get_weather: WeatherCard,
  search_web: WebCard,
};

export const TOOL_CARDS = [
  defineToolCallRenderer({
    name: '*',
    render: ({ name, toolCallId, args, result }) =>
      Object.hasOwn(CARDS, name) ? (
        <ToolCard name={name as ToolName} callId={toolCallId} input={args} result={result} />
      ) : null,
  }),
];

type ToolCardProps<Name extends ToolName> = Omit<CardProps<Name>, 'output'> & {
  name: Name;
  result: string | undefined;
};

function ToolCard<Name extends ToolName>({ name, result, ...props }: ToolCardProps<Name>) {
  const failure = useMemo(() => result && failureIn(result), [result]);
  const output = useMemo(() => (result ? outputIn<Name>(result) : undefined), [result]);
  const Card: ComponentType<CardProps<Name>> = CARDS[name];
  return failure ? <FailureCard {...failure} /> : <Card {...props} output={output} />;
}

function FailureCard({ code, message }: ToolFailure['error']) {
  const t = useTranslations('cards');
  if (code === 'run.stopped') return <Notice tone="neutral">{t('stopped')}</Notice>;
  if (code === 'run.interrupted') return <Notice tone="warning">{t('interrupted')}</Notice>;
  return <Notice tone="warning">{message}</Notice>;
}
