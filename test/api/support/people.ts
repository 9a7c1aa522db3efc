import { randomUUID } from 'node:crypto';
import { PASSWORD } from '../../support/api.js';

export function register(api, fields) {
  const account = { email: `${randomUUID()}@example.com`, password: PASSWORD, name: 'Tester' };
  return api.anonymous.post('/api/auth/register', { ...account, ...fields });
}

export function logIn(api, { user: { email } }, password = PASSWORD) {
  return api.anonymous.post('/api/auth/login', { email, password });
}

/** The person whom a request to register or to log in admits. */
export async function admitted(api, request) {
  const { token, user } = (await request.ok(({ ok }) => ok)).body;
  const headers = { authorization: `Bearer ${token}` };
  return { ...api.clientWith(headers), headers, user };
}

export const onAnotherDevice = (api, person) =>
  admitted(api, logIn(api, person).set('user-agent', 'Phone'));
