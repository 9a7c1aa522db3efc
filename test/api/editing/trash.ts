import { expect, it } from '@jest/globals';
import { daysLater } from '../support/clock.js';
import { created, share, tripOf, upload, visit } from '../support/trips.js';

export function trash(api) {
  it('closes a trip to everyone, and gives it back whole', async () => {
    const [me, guest] = [await api.signUp(), await api.signUp()];
    const { id, path, open } = await tripOf(me);
    await share(me, path, [guest, 'editor']);
    await created(me, `${path}/items`, visit('a'));
    const { code } = await created(me, `${path}/invitations`, { role: 'viewer' });
    const { url } = (await me.put(`${path}/public-link`).expect(200)).body;
    const doors = [path, `${path}/members`, `/api/join/${code}`, `/api${new URL(url).pathname}`];
    const before = await open();

    await me.delete(`/api/trash/${id}`).expect(404);
    await me.delete(path).expect(204);
    for (const door of doors) await guest.get(door).expect(404);
    expect((await guest.get('/api/trips')).body.items).toEqual([]);
    expect((await guest.get('/api/trash')).body.items).toEqual([]);
    expect((await me.get('/api/trash')).body.items).toMatchObject([{ id, kind: 'trip' }]);

    expect((await me.post(`${path}/restore`).expect(200)).body).toEqual(before);
    for (const door of doors) await guest.get(door).expect(200);
  });

  it('is emptied after 30 days, as are the files that no item names', async () => {
    const me = await api.signUp();
    const [deleted, { path }] = [await tripOf(me), await tripOf(me)];
    const files = [await upload(api, me, path), await upload(api, me, path)];
    await created(me, `${path}/items`, { ...visit('a'), attachments: [files[0]] });
    await me.delete(deleted.path).expect(204);

    // A server keeps house when it starts.
    const leftAfter = (days) =>
      daysLater(days, async () => {
        await api.restart();
        const found = await Promise.all(files.map(({ id }) => me.get(`${path}/attachments/${id}`)));
        return [
          (await me.get('/api/trash')).body.items.length,
          ...found.map(({ status }) => status),
        ];
      });
    expect(await leftAfter(29.9)).toEqual([1, 200, 200]);
    expect(await leftAfter(30.1)).toEqual([0, 200, 404]);
    await me.post(`${deleted.path}/restore`).expect(404);
  });
}
