import { type NextRequest, NextResponse } from 'next/server';

export const config = { matcher: ['/api/:path*', '/health'] };

/** Unlike `rewrites()`, which is fixed by the build, this reads the API's address at run time. */
export function proxy({ nextUrl }: NextRequest) {
  const api = process.env.API_URL ?? 'http://127.0.0.1:8016';
  return NextResponse.rewrite(new URL(nextUrl.pathname + nextUrl.search, api));
}
