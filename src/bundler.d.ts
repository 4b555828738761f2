/** The bundler makes the module a chunk of its own, and gives that chunk's address. */
declare module "*?worker&url" {
  const url: string;
  export default url;
}
