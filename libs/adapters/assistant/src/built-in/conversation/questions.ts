import type { QUESTION_TOOL, ToolArguments } from '@portolan/contracts';
import {
  type FieldError,
  type IsoDate,
  type Place,
  type RequiredField,
  listOf,
} from '@portolan/domain';
import type { Atlas } from '@portolan/ports';
import { fullName } from '../request/places/namesakes.js';
import { searchRegion } from '../request/places/trip-region.js';
import { monthAfter, spellMonth } from '../request/time/calendar-words.js';

type Question = ToolArguments<typeof QUESTION_TOOL>;

export const LEAVE_IT_OUT = 'Leave it out';
const SUGGESTED_PLACES = 3;

export function askFor(field: RequiredField, today: IsoDate): Question {
  switch (field) {
    case 'destinations':
      return {
        field,
        question: 'Where would you like to go? Any city, region or country will do.',
        choices: ['Portugal', 'Spain', 'Italy', 'Greece', 'Japan', 'Mexico'],
        multiSelect: true,
      };
    case 'origin':
      return { field, question: 'Which town or airport are you leaving from?' };
    case 'start':
      return {
        field,
        question: 'When would you like to go? Give dates or a month.',
        choices: [1, 2, 3, 4].map((ahead) => spellMonth(monthAfter(today, ahead))),
      };
    case 'days':
      return {
        field,
        question: 'How long is the trip?',
        choices: ['A long weekend', '5 days', '1 week', '10 days', '2 weeks'],
      };
  }
}

export const WHO_IS_COMING: Question = {
  field: 'adults',
  question: 'Who is travelling? Give the children’s ages, as in “2 adults, kids aged 6 and 9”.',
};

const REMEDIES: Record<string, string> = {
  start: 'When would you like to go instead?',
  days: 'How long should it be?',
  adults: 'Who is travelling?',
  destinations: 'Which places matter most?',
  budget: 'What is the budget?',
};

export function askToCorrect({ path, message }: FieldError): Question {
  const field = path === 'end' || path === 'month' ? 'start' : path;
  // An answer about `destinations` adds to them, and here there are too many already.
  return {
    ...(field !== 'destinations' && { field }),
    question: `${message} ${REMEDIES[field] ?? 'What should it be?'}`,
  };
}

export function askAboutUnknown(
  name: string,
  { field, goals }: { field: 'origin' | 'destinations'; goals: readonly Place[] },
  atlas: Atlas,
): Question {
  const alike = searchRegion(name, goals, atlas).slice(0, SUGGESTED_PLACES).map(fullName);
  const where =
    goals.length > 0
      ? ` in or near ${listOf(
          goals.map((goal) => goal.name),
          'or',
        )}`
      : '';
  return {
    field,
    question: `I know no place called “${name}”${where}. Check the spelling, or name a town near it.`,
    choices: goals.length > 0 ? [...alike, LEAVE_IT_OUT] : alike,
  };
}

export function askAboutDistant(place: Place): Question {
  return {
    field: 'destinations',
    question: `The only ${place.name} that I know is far from the rest of the trip. Should I add it?`,
    choices: [fullName(place), LEAVE_IT_OUT],
  };
}
