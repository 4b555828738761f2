/** A module may have given the document a version 1 sheet, which takes any truthy argument as `force`. */
export async function showSheet(document: { sheet: unknown } | undefined): Promise<void> {
  const sheet = document?.sheet as Pick<foundry.applications.api.ApplicationV2, "render"> | null | undefined;
  await sheet?.render({ force: true });
}
