import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';

/** Built on first use, from the schemas that validate requests and shape replies. */
export function serveOpenApi(app: INestApplication): void {
  const head = new DocumentBuilder()
    .setTitle('Portolan')
    .setDescription('Plan whole trips, priced and checked, and edit them. Errors are RFC 9457.')
    .setVersion('1')
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque' })
    .addSecurityRequirements('bearer')
    .build();
  SwaggerModule.setup('api/docs', app, () => SwaggerModule.createDocument(app, head), {
    customSiteTitle: 'Portolan API',
    // Otherwise the page sends this server's address to swagger.io.
    swaggerOptions: { validatorUrl: null },
    raw: ['json'],
    jsonDocumentUrl: 'api/openapi.json',
  });
}
