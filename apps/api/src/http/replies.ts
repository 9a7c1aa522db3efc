import { HttpCode, SerializeOptions, applyDecorators } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { problemSchema } from '@portolan/contracts';
import type { ZodType } from 'zod';

/** Documents a route, and passes its reply through `schema`, which drops what it does not name. */
export function Replies(summary: string, schema?: ZodType, status = schema ? 200 : 204) {
  return applyDecorators(
    HttpCode(status),
    SerializeOptions({ schema }),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Done.', ...(schema && { standardSchema: schema }) }),
    ApiResponse({ status: '4XX', description: 'Refused.', standardSchema: problemSchema }),
  );
}
