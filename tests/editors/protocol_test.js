// Drives `adjoin lsp` through the library beneath VS Code's client. `adjoin` must be on the PATH.
const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const test = require('node:test');
const { pathToFileURL } = require('node:url');
const lsp = require('vscode-languageserver-protocol/node');

test('a whole session on the demo', { timeout: 120_000 }, async (context) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'adjoin été '));
  fs.cpSync(path.join(__dirname, '../../data/demo'), folder, { recursive: true });
  const server = spawn('adjoin', ['lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  context.after(() => {
    connection.dispose();
    server.kill();
    fs.rmSync(folder, { recursive: true });
  });

  /** @type {(name: string) => string} */
  const uriOf = (name) => pathToFileURL(path.join(folder, name)).href;
  const textDocument = { uri: uriOf('DEMO.INF') };
  /** @type {(version: number) => Promise<lsp.Diagnostic[]>} */
  const findingsFor = (version) =>
    new Promise((resolve) => {
      connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => {
        if (params.uri === textDocument.uri && params.version === version) resolve(params.diagnostics);
      });
    });
  /** @type {Promise<lsp.RegistrationParams>} */
  const registered = new Promise((resolve) => connection.onRequest(lsp.RegistrationRequest.type, resolve));
  connection.listen();

  const { capabilities } = await connection.sendRequest(lsp.InitializeRequest.type, {
    processId: process.pid,
    rootUri: null,
    capabilities: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } },
  });
  await connection.sendNotification(lsp.InitializedNotification.type, {});
  assert.equal((await registered).registrations[0].method, lsp.DidChangeWatchedFilesNotification.method);

  const text = fs.readFileSync(path.join(folder, 'DEMO.INF'), 'latin1').replace('CLIENT: LIFT', 'CLIENT: LFIT');
  const lines = text.split('\n');
  const line = lines.findIndex((each) => each.includes('LFIT'));
  const character = lines[line].indexOf('LFIT');
  const range = lsp.Range.create(line, character, line, character + 4);
  const here = { textDocument, position: range.start };

  const opened = findingsFor(1);
  await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
    textDocument: { ...textDocument, languageId: 'adjoin-inf', version: 1, text },
  });
  const diagnostics = (await opened).filter((each) => each.code === 'unknown-receiver');
  assert.ok(diagnostics.every(lsp.Diagnostic.is));
  assert.deepEqual(diagnostics.map((each) => each.range), [range]);

  const actions = await connection.sendRequest(lsp.CodeActionRequest.type, { textDocument, range, context: { diagnostics } });
  const action = actions?.[0];
  assert.ok(lsp.CodeAction.is(action));
  assert.deepEqual(action.edit?.changes, { [textDocument.uri]: [{ range, newText: 'LIFT' }] });

  const fixed = findingsFor(2);
  await connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
    textDocument: { ...textDocument, version: 2 },
    contentChanges: [{ range, text: 'LIFT' }],
  });
  assert.deepEqual((await fixed).filter((each) => each.code === 'unknown-receiver'), []);

  const choices = await connection.sendRequest(lsp.CompletionRequest.type, here);
  assert.ok(choices && 'items' in choices && choices.items.some((item) => item.label === 'GALLERY'));

  const hover = await connection.sendRequest(lsp.HoverRequest.type, here);
  assert.ok(lsp.Hover.is(hover));
  assert.match(JSON.stringify(hover.contents), /floor 1.25/);

  const places = await connection.sendRequest(lsp.DefinitionRequest.type, here);
  assert.ok(Array.isArray(places));
  assert.deepEqual(places.map((place) => lsp.Location.is(place) && place.uri), [uriOf('DEMO.INF'), uriOf('DEMO.LVT')]);

  const edit = await connection.sendRequest(lsp.RenameRequest.type, { ...here, newName: 'HOIST_2' });
  assert.deepEqual(Object.keys(edit?.changes ?? {}), [uriOf('DEMO.INF'), uriOf('DEMO.LVT')]);
  await assert.rejects(connection.sendRequest(lsp.RenameRequest.type, { ...here, newName: 'GATE' }), {
    code: lsp.LSPErrorCodes.RequestFailed,
  });

  const all = lsp.Range.create(0, 0, lines.length, 0);
  const hints = await connection.sendRequest(lsp.InlayHintRequest.type, { textDocument, range: all });
  assert.ok(hints?.every(lsp.InlayHint.is) && hints.some((hint) => hint.label === 'nudged from outside'));

  const symbols = await connection.sendRequest(lsp.DocumentSymbolRequest.type, { textDocument });
  assert.ok(symbols?.every(lsp.DocumentSymbol.is) && symbols.some((symbol) => symbol.name === 'LIFT(#A1)'));

  const folds = await connection.sendRequest(lsp.FoldingRangeRequest.type, { textDocument });
  assert.ok(folds?.every(lsp.FoldingRange.is) && folds.some((fold) => fold.endLine === line + 1));

  const tokens = await connection.sendRequest(lsp.SemanticTokensRequest.type, { textDocument });
  const keyword = capabilities.semanticTokensProvider?.legend.tokenTypes.indexOf('keyword');
  assert.deepEqual(tokens?.data.slice(0, 5), [0, 0, 'INF'.length, keyword, 0]);

  await connection.sendRequest(lsp.ShutdownRequest.type);
  const ended = once(server, 'exit');
  await connection.sendNotification(lsp.ExitNotification.type);
  assert.deepEqual(await ended, [0, null]);
});
