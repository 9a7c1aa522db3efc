import type { Point, ZonedPlace } from '@portolan/domain';

/** How the world's towns are joined. Junctions, ferries and stations are referred to by index. */
export interface Network {
  readonly junctions: readonly Junction[];
  readonly ferries: readonly Ferry[];
  readonly stations: readonly Station[];
  readonly airports: readonly Airport[];
  /** Towns that have no station although their country has a dense railway. */
  readonly townsWithoutTrains: readonly string[];
  /** Towns that only a train reaches. */
  readonly townsWithoutRoads: readonly string[];
  /** Pairs of countries, from `countryPair`. */
  readonly noDirectFlights: readonly string[];
  readonly noThroughTrains: readonly string[];
}

/** Stands for all the towns of one country and one piece of land in a half-degree square. */
export interface Junction extends Point {
  readonly countryCode: string;
  /** The junctions that a road leads to. */
  readonly roads: readonly number[];
  /** Present on islands without a railway. */
  readonly trackless?: true;
}

export interface Port {
  readonly place: ZonedPlace;
  readonly junction: number;
}

export interface Ferry {
  readonly ports: readonly [Port, Port];
  readonly minutes: number;
}

/** A stop on one of the listed railway lines. */
export interface Station extends Port {
  /** Every station that can be reached without changing. */
  readonly trains: readonly { to: number; minutes: number; km: number }[];
}

/** 0 is an airstrip, 1 regional, 2 international, 3 a major base and 4 a global hub. */
export type AirportSize = 0 | 1 | 2 | 3 | 4;

/** An airport with scheduled flights. */
export interface Airport extends Port {
  readonly size: AirportSize;
  /** Present on a busy airport whose longest flights only just cross an ocean. */
  readonly isShortHaul?: true;
  /** Present on a busy airport that has no flights abroad. */
  readonly isDomestic?: true;
}

/** The same whichever country comes first. */
export function countryPair(a = '', b = ''): string {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}
