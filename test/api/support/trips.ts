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
