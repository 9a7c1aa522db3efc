import { Param, ParseUUIDPipe, StandardSchemaValidationPipe } from '@nestjs/common';
import { Failure, type FailureCode } from '@portolan/domain';
import type { z } from 'zod';

const MAX_REPORTED_FIELDS = 20;

export function invalidFields(issues: readonly z.core.$ZodIssue[]): Failure {
  const errors = issues.slice(0, MAX_REPORTED_FIELDS).map(({ path, message }) => ({
    path: path.join('.'),
    message,
  }));
  const named = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const sentences = named.map((text) => (text.endsWith('.') ? text : `${text}.`));
  return new Failure('request.invalid', sentences.join(' '), errors);
}

export const validationPipe = new StandardSchemaValidationPipe({
  exceptionFactory: (issues) => invalidFields(issues as z.core.$ZodIssue[]),
});

/** An id in the path. One that is malformed names nothing, like one that is unknown. */
export function IdParam(code: FailureCode, noun: string, name = 'id') {
  const exceptionFactory = () => new Failure(code, `There is no such ${noun}.`);
  return Param(name, new ParseUUIDPipe({ exceptionFactory }), {
    transform: (id: string) => id.toLowerCase(),
  });
}

export const TripId = () => IdParam('trip.not-found', 'trip', 'tripId');
export const SavedScenarioId = () => IdParam('scenario.not-found', 'scenario');
