import type { SessionStatus } from '@portolan/contracts';
import { queryOptions } from '@tanstack/react-query';
import { request } from '../api/request';

export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: () => request<SessionStatus>('GET', '/auth/session'),
});
