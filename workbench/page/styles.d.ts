// The bundler turns these into style elements.
declare module "*.css";
