import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Upload } from '@portolan/application';
import { Failure } from '@portolan/domain';
import type { FastifyRequest } from 'fastify';

export const TakesFile = () =>
  applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: {
        type: 'object',
        required: ['file'],
        properties: { file: { type: 'string', format: 'binary' } },
      },
    }),
  );

/** The one file of a multipart form, read whole. */
export async function receiveFile(request: FastifyRequest, megabytes: number): Promise<Upload> {
  const tooLarge = new Failure('request.too-large', `A file can be up to ${megabytes} MB.`);
  const noFile = Failure.invalid('file', 'Send one file, as the field `file` of a multipart form.');
  if (Number(request.headers['content-length']) > (megabytes + 1) * 2 ** 20) throw tooLarge;
  try {
    const part = await request.file({
      limits: { fileSize: megabytes * 2 ** 20, files: 1, fields: 10 },
    });
    if (part) return { name: part.filename, type: part.mimetype, bytes: await part.toBuffer() };
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) throw tooLarge;
  }
  throw noFile;
}
