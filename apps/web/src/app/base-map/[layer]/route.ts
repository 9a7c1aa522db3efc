import { BASE_LAYERS, type BaseLayer } from '../../../map/base-layers';

// Written once by the build, then served as files.
export const dynamic = 'force-static';
export const dynamicParams = false;

export function generateStaticParams() {
  return Object.keys(BASE_LAYERS).map((layer) => ({ layer }));
}

export async function GET(_request: Request, { params }: RouteContext<'/base-map/[layer]'>) {
  const { layer } = await params;
  return Response.json(BASE_LAYERS[layer as BaseLayer](), {
    headers: { 'Cache-Control': 'public, max-age=86400' },
  });
}
