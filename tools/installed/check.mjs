// Installs Portolan from a tarball and from a git URL, and uses each as a newcomer would: with an
// empty home folder and none of the checkout's tools.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { filesIn, fingerprintOf } from './files.mjs';

const REQUEST = 'a week in Rome and Florence in October from London';
const ACCOUNT = { email: 'traveller@example.com', password: 'a long passphrase' };
const NETWORK_SETTING = /proxy|registry|cert|ssl|ca_bundle/i;

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'portolan-install-'));
const [home, workplace] = ['home', 'workplace'].map((name) => join(scratch, name));
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => NETWORK_SETTING.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(checkout))
    .join(delimiter),
  HOME: home,
  npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), '.npmrc'),
  TRAVEL_DATA: 'offline',
};
const asNewcomer = { cwd: workplace, env, stdio: ['ignore', 'pipe', 'inherit'] };
const outputOf = (program, ...args) => String(execFileSync(program, args, asNewcomer)).trim();

async function checkInstall(route, npmArguments, commandPath) {
  const prefix = join(scratch, route);
  await timed(`${route}: install`, () =>
    outputOf('npm', 'install', '--prefix', prefix, ...npmArguments),
  );
  const portolan = join(prefix, commandPath);
  const fingerprint = () => fingerprintOf(prefix, filesIn(prefix));
  const asInstalled = fingerprint();

  await timed(`${route}: plan`, () =>
    assert.match(outputOf(portolan, 'plan', REQUEST), /^1\. [^]*Florence[^]*Total/),
  );
  await timed(`${route}: serve`, () => whileServing(portolan, checkFirstVisit));
  await timed(`${route}: restart`, () =>
    whileServing(portolan, async ({ request, dataFolder }) => {
      await request('/api/auth/login', ACCOUNT);
      assert.ok(dataFolder.startsWith(home), `${dataFolder} is not in the home folder`);
      assert.notDeepEqual(readdirSync(dataFolder), []);
      return dataFolder;
    }).then((dataFolder) => rmSync(dataFolder, { recursive: true })),
  );

  assert.equal(fingerprint(), asInstalled, 'The install folder has changed');
  assert.deepEqual(readdirSync(workplace), [], 'Files were left in the current folder');
}

async function checkFirstVisit({ request }) {
  await request('/health');
  const page = await (await request('/sign-in')).text();
  assert.match(page, /<title>[^<]*Portolan/);
  const assets = page.match(/\/_next\/static\/[^"\\]+\.(css|js)/g);
  for (const asset of new Set(assets)) await (await request(asset)).arrayBuffer();
  assert.ok(
    assets.some((asset) => asset.endsWith('.css')),
    'The page has no styles',
  );

  const registered = await request('/api/auth/register', { ...ACCOUNT, name: 'Traveller' });
  const { token } = await registered.json();
  const { scenarios } = await (await request('/api/plans', { text: REQUEST }, token)).json();
  assert.ok(scenarios[0].stops.some(({ place }) => place.name === 'Florence'));
}

async function whileServing(portolan, use) {
  const [PORT, API_PORT] = await freePorts(2);
  const server = spawn(portolan, ['serve'], { ...asNewcomer, env: { ...env, PORT, API_PORT } });
  const exited = once(server, 'exit');

  async function request(path, body, token) {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const post = body && { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${PORT}${path}`, post);
    if (!response.ok) assert.fail(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }

  try {
    let dataFolder;
    for await (const line of createInterface(server.stdout)) {
      dataFolder ??= line.match(/^Data folder: (.+)/)?.[1];
      if (line.startsWith('Portolan is ready')) return await use({ request, dataFolder });
    }
    assert.fail('Portolan ended before it was ready');
  } finally {
    server.kill();
    await exited;
  }
}

async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => probe.address().port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

async function timed(title, work) {
  const began = Date.now();
  await work();
  console.log(`✓ ${title} (${Math.round((Date.now() - began) / 1000)} s)`);
}

try {
  for (const folder of [home, workplace]) mkdirSync(folder);
  await timed('Both installs work', async () => {
    const name = outputOf('npm', 'pack', checkout, '--silent', '--pack-destination', scratch);
    const tarball = join(scratch, name);
    const megabytes = (statSync(tarball).size / 1e6).toFixed(1);
    console.log(`${name} has ${megabytes} MB. Node is ${outputOf('node', '--version')}.`);

    await checkInstall('tarball', ['--global', tarball], 'bin/portolan');
    await checkInstall('git', [`git+${pathToFileURL(checkout)}`], 'node_modules/.bin/portolan');
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
