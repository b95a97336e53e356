// TypeScript knows Node's globals, and reports a name that is not defined.
module.exports = [
  require('@eslint/js').configs.recommended,
  { languageOptions: { sourceType: 'commonjs' }, rules: { 'no-undef': 'off' } },
];
