import type { Account, AccountStore, Admission, Pass } from '@portolan/ports';
import { type DataSource, MoreThan } from 'typeorm';
import { invitations, users } from '../schema/tables.js';

export class PostgresAccountStore implements AccountStore {
  constructor(private readonly source: DataSource) {}

  async isEmpty() {
    return !(await this.source.manager.exists(users));
  }

  async findByEmail(email: string) {
    return (await this.source.manager.findOneBy(users, { email })) ?? undefined;
  }

  add(account: Omit<Account, 'admin'>, { needsInvitation, invitationHash = '', now }: Admission) {
    return this.source.transaction(async (manager) => {
      // Registrations take turns, so only one can be first or use a given invitation.
      await manager.query('LOCK TABLE users IN SHARE ROW EXCLUSIVE MODE');
      const admin = !(await manager.exists(users));
      const invitation = { hash: invitationHash, expiresAt: MoreThan(now) };
      if (needsInvitation && !admin && !(await manager.existsBy(invitations, invitation))) {
        return 'not-invited';
      }
      if (await manager.existsBy(users, { email: account.email })) return 'email-taken';

      await manager.delete(invitations, invitation);
      await manager.insert(users, { ...account, admin });
      return { id: account.id, email: account.email, name: account.name, admin };
    });
  }

  async addInvitation(invitation: Pass) {
    await this.source.manager.insert(invitations, invitation);
  }
}
