export const created = async (person, path, body) =>
  (await person.post(path, body).expect(201)).body;

/** Adds each `[person, role]` to the trip or collection at `path`. */
export async function share(owner, path, ...guests) {
  for (const [{ user }, role] of guests)
    await created(owner, `${path}/members`, { email: user.email, role });
}

export function fileForm(content = 'A ticket', name = 'ticket.pdf', type = 'application/pdf') {
  const form = new FormData();
  form.set('file', new File([content], name, { type }));
  return form;
}

/** A new trip or collection, its path, and a way to read it again. */
export async function tripOf(owner, fields = {}, kind = 'trips') {
  const trip = await created(owner, `/api/${kind}`, { name: 'Rome', ...fields });
  const path = `/api/${kind}/${trip.id}`;
  const open = async (tail = '') => (await owner.get(path + tail).expect(200)).body;
  return { id: trip.id, trip, path, open };
}

export const ROME = { name: 'Rome', lat: 41.89, lon: 12.48 };

export const visit = (id, date, time, more) => ({
  kind: 'visit',
  id,
  title: id,
  place: ROME,
  start: date && { date, time },
  ...more,
});

export const euros = (amount) => ({ minorUnits: amount * 100, currency: 'EUR' });

export const titlesOf = ({ items }) => items.map(({ title }) => title);

/** Resolves to the attachment, or to the problem. */
export async function upload(api, { headers }, path, body = fileForm()) {
  return (await fetch(`${api.url()}${path}/attachments`, { method: 'POST', headers, body })).json();
}
