import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const message = 'The engine is pure: a game depends only on its setup, actions and ticks.';
const impureGlobals = [...Object.keys(globals.browser), 'Date', 'Intl', 'globalThis'].filter(
  (name) => name !== 'structuredClone',
);

export default defineConfig(
  globalIgnores(['dist', 'lib', 'test-results', '**/ochimono-data']),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-explicit-any': 'error' } },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['{src,server}/**/*.ts'],
    extends: [
      ts.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      'max-lines': ['error', 300],
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals.map((name) => ({ name, message }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message }],
    },
  },
  {
    files: ['test/{node,support,unit}/**'],
    // Chai asserts through getters, as in `expect(x).to.be.true`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
