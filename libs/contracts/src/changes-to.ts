import { z } from 'zod';

type Change<Field> = z.ZodOptional<
  Field extends z.ZodDefault<infer Inner> ? Inner : Field & z.ZodType
>;

/** As `partial`, but a field that is left out stays out, where zod would fill in its default. */
export function changesTo<Shape extends Record<string, z.ZodType>>({ shape }: z.ZodObject<Shape>) {
  const fields = Object.entries(shape).map(([name, field]) => {
    const bare = field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field;
    return [
      name,
      field.description ? bare.describe(field.description).optional() : bare.optional(),
    ];
  });
  return z.object(Object.fromEntries(fields) as { [Name in keyof Shape]: Change<Shape[Name]> });
}
