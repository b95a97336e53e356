-- Starts Adjoin's language server for INF, ATX, scenarios, and level and object files.
-- Copy this file to ~/.config/nvim/plugin/. The game's own folder can follow 'lsp'.
local config = { name = 'adjoin', cmd = { 'adjoin', 'lsp' } }

---@type integer?
local client

---@param event { buf: integer }
local function attach(event)
  if vim.lsp.start then
    vim.lsp.start(config)
  else -- Neovim 0.7
    client = client or vim.lsp.start_client(config)
    vim.lsp.buf_attach_client(event.buf, client)
    vim.bo[event.buf].omnifunc = 'v:lua.vim.lsp.omnifunc'
    vim.bo[event.buf].tagfunc = 'v:lua.vim.lsp.tagfunc'
  end
end

vim.api.nvim_create_autocmd({ 'BufReadPost', 'BufNewFile' }, {
  pattern = { '*.{inf,atx,lev,lvt,obt,scenario}', '*.{INF,ATX,LEV,LVT,OBT,O}' },
  callback = attach,
})
