import js from '@eslint/js';
import typescript from 'typescript-eslint';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      // TypeScript knows the globals.
      'no-undef': 'off',
      'no-restricted-properties': [
        'error',
        ...MARKUP.map((property) => ({ property, message: "Users' text must stay text: use element()." })),
      ],
    },
  },
];
