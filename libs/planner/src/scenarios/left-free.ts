import { type Phrase, allOf, say } from '@portolan/domain';

/** Why nothing is planned in some towns, and what to do about it. */
export function leftFreeIn(towns: readonly string[]): Phrase {
  return say(
    'The guide lists no sights in {towns}, so that time is left free. Ask the tourist office or look on Wikivoyage, and add what you like to those days.',
    { towns: allOf([...new Set(towns)]) },
  );
}
