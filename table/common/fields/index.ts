export { ArrayField, ObjectField, SetField, TypedObjectField } from "./containers.ts";
export { DataField } from "./data-field.ts";
export { EmbeddedCollectionField, TypeDataField } from "./documents.ts";
export { BooleanField, NumberField, StringField } from "./primitives.ts";
export { EmbeddedDataField, SchemaField } from "./schema.ts";
export {
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  ForeignDocumentField,
  HTMLField,
  JSONField,
} from "./strings.ts";
