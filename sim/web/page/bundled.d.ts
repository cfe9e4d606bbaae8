// What bundle.js provides.

declare module '*.txt' {
  const text: string;
  export default text;
}

declare module '*.toml' {
  const text: string;
  export default text;
}

declare const WORKER_SCRIPT: string;
