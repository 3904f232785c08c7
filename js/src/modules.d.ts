// What build.mjs supplies.

/** All the CSS that the bundle imports. */
declare const BUNDLED_STYLES: string;

declare module "*.css";

declare module "icon:*" {
  const pathData: string;
  export default pathData;
}

declare module "*.woff2" {
  const base64: string;
  export default base64;
}
