import { expect, it } from '@jest/globals';
import { KnownAmounts } from '@portolan/domain';
import fc from 'fast-check';
import { MarkedStream } from '../src/model-driven/conversation/marked-stream.js';
import { isPrivateAddress } from '../src/model-driven/providers/private-network.js';

const known = new KnownAmounts().read('120 EUR');
const piece = fc.constantFrom(
  ...['€120', '€1,200.50', '120 euros', '99 EUR', 'USD 5–9', 'forty pounds', '3 European towns'],
  ...['about', 'for the whole party of two', '\n', '**€7**', '2027-05-03,', '120.'],
);

it('marks the same amounts however the words are cut up', () => {
  fc.assert(
    fc.property(
      fc.array(piece),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      (pieces, sizes) => {
        const text = pieces.join(' ');
        let shown = '';
        const stream = new MarkedStream(known, (words) => (shown += words));
        for (let at = 0; at < text.length;)
          stream.write(text.slice(at, (at += sizes.next().value)));
        stream.end();
        expect(shown).toBe(known.mark(text));
      },
    ),
  );
});

it.each([
  ...['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.0.1', '100.64.0.1', '0.0.0.0'],
  ...['::1', '::', 'fd00::1', 'fe80::1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::'],
])('takes %s for the server’s own network', (address) => {
  expect(isPrivateAddress(address)).toBe(true);
});

it.each(['93.184.216.34', '2606:2800:220:1::1'])('takes %s for a public address', (address) => {
  expect(isPrivateAddress(address)).toBe(false);
});
