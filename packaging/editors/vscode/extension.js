// Starts `adjoin lsp`, which does all the work.
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
async function start() {
  const settings = vscode.workspace.getConfiguration('adjoin');
  /** @type {string[]} */
  const paths = settings.get('paths', []);
  const languages = ['adjoin-inf', 'adjoin-atx', 'adjoin-scenario', 'adjoin-level'];
  client = new LanguageClient(
    'adjoin',
    'Adjoin',
    { command: settings.get('program', 'adjoin'), args: ['lsp', ...paths] },
    {
      documentSelector: [
        ...['file', 'untitled'].flatMap((scheme) => languages.map((language) => ({ scheme, language }))),
        { scheme: 'file', pattern: '**/*.{o,O,itm,ITM,msg,MSG}' },
      ],
    },
  );
  await client.start();
}

/** @returns {Promise<void>} */
async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
async function activate(context) {
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (!change.affectsConfiguration('adjoin')) return;
      await deactivate();
      await start();
    }),
  );
  await start();
}

module.exports = { activate, deactivate };
