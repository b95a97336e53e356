-- Edits a copy of the demo, which is the current folder, in Neovim with the shipped configuration.

local patience = 60000 -- milliseconds

---@param what string
---@param condition fun(): boolean
local function await(what, condition)
  assert(vim.wait(patience, condition, 10), 'waited in vain for ' .. what)
end

---@param message string
---@return { lnum: integer, col: integer, end_col: integer }?
local function finding(message)
  for _, each in ipairs(vim.diagnostic.get(0)) do
    if each.message:find(message, 1, true) then return each end
  end
  return nil
end

---Asks about the cursor's place, on a line that has only ASCII before the cursor.
---@param method string
---@param params table?
---@return any
local function ask(method, params)
  local cursor = vim.api.nvim_win_get_cursor(0)
  local position = { line = cursor[1] - 1, character = cursor[2] }
  local replies = vim.lsp.buf_request_sync(0, 'textDocument/' .. method, vim.tbl_extend('keep', params or {}, {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = position,
    range = { start = position, ['end'] = position },
  }), patience)
  local _, reply = next(replies)
  return assert(reply and reply.result, method .. ' gave ' .. vim.inspect(reply))
end

---@param name string
---@return string
local function contentsOf(name)
  return table.concat(vim.fn.readfile(name, 'b'), '\n')
end

local function run()
  vim.cmd('edit DEMO.INF')
  vim.cmd('setlocal fileencoding=latin1')
  vim.fn.search('CLIENT: LIFT')
  vim.api.nvim_set_current_line('CLIENT: /* é */ LFIT')
  await('a finding', function() return finding('LFIT') ~= nil end)
  local found = assert(finding('LFIT'))
  assert(vim.api.nvim_get_current_line():sub(found.col + 1, found.end_col) == 'LFIT', 'the range is wrong')

  vim.lsp.util.apply_workspace_edit(ask('codeAction', { context = { diagnostics = {} } })[1].edit, 'utf-16')
  assert(vim.api.nvim_get_current_line() == 'CLIENT: /* é */ LIFT', 'the fix is wrong')
  await('the finding to go', function() return finding('LFIT') == nil end)

  vim.fn.search([[NAME: \zsLIFT$]])
  assert(ask('hover').contents.value:find('floor 1.25', 1, true), 'the hover lacks the height')
  assert(vim.uri_to_fname(ask('definition')[2].uri):find('DEMO.LVT$'), 'the definition is not in the level')

  vim.lsp.util.apply_workspace_edit(ask('rename', { newName = 'DUMB_WAITER' }), 'utf-16')
  vim.cmd('silent wall')
  assert(contentsOf('DEMO.LVT'):find('NAME DUMB_WAITER\n'), 'the level keeps the old name')
  assert(contentsOf('DEMO.INF'):find('CLIENT: /* \233 */ DUMB_WAITER\n', 1, true), 'the script keeps the old name')

  vim.fn.append(vim.fn.line('$'), 'LOBBY')
  vim.cmd('normal! G$')
  for _, item in ipairs(ask('completion').items) do
    if item.label == 'flickering light LOBBY' then
      vim.lsp.util.apply_text_edits(item.additionalTextEdits, vim.api.nvim_get_current_buf(), 'utf-16')
    end
  end
  local items = vim.tbl_filter(function(line) return line:find('^ITEM:') end, vim.fn.getline(1, '$'))
  assert(vim.fn.search('^ITEMS ' .. #items + 1 .. '$') ~= 0, 'the snippet does not count its item')

  vim.cmd('edit doors.scenario')
  await('the renamed sector to be missed', function() return finding("'LIFT'") ~= nil end)
end

local passed, failure = pcall(run)
io.stdout:write('Neovim: ', passed and 'passed' or tostring(failure), '\n')
vim.cmd(passed and 'qall!' or 'cquit')
