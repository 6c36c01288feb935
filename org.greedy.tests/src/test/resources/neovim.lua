-- Works notes.greedy through Neovim's own client. NeovimIT lays the files out.
local PATIENCE = 60000

local function await(words)
  local found = vim.wait(PATIENCE, function()
    for _, diagnostic in ipairs(vim.diagnostic.get(0)) do
      if diagnostic.message:find(words, 1, true) then return true end
    end
  end)
  assert(found, 'no diagnostic says "' .. words .. '": ' .. vim.inspect(vim.diagnostic.get(0)))
end

local function ask(method, line, character, more)
  local place = { line = line, character = character }
  local parameters = vim.tbl_extend('force', more or {}, {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = place,
    range = { start = place, ['end'] = { line = 99, character = 0 } },
  })
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, parameters, PATIENCE)))
  return assert(answer.result, method .. ': ' .. vim.inspect(answer))
end

local function expect(actual, expected)
  assert(vim.deep_equal(actual, expected), vim.inspect(actual) .. ' is not ' .. vim.inspect(expected))
end

local ok, fault = pcall(function()
  await("did you mean 'associative'")
  vim.lsp.util.apply_workspace_edit(ask('codeAction', 1, 0, { context = { diagnostics = {} } })[1].edit, 'utf-16')
  await('fails at x = 0, y = 0, z = 2')

  expect(ask('completion', 1, 16).items[1].label, 'associative')
  assert(ask('hover', 1, 6).contents.value:find('Seeded.\n\n```text\nW(5):', 1, true))
  expect(ask('definition', 1, 6)[1].range.start, { line = 1, character = 8 })
  expect(#ask('references', 1, 6, { context = { includeDeclaration = true } }), 3)
  expect(ask('documentSymbol', 0, 0)[2].name, 'check W(5) is associative')
  expect(ask('inlayHint', 2, 0)[1].label, '1')
  expect(vim.list_slice(ask('semanticTokens/full', 0, 0).data, 1, 3), { 0, 0, 6 })

  local options = { options = { tabSize = 2, insertSpaces = true } }
  vim.lsp.util.apply_text_edits(ask('formatting', 0, 0, options), vim.api.nvim_get_current_buf(), 'utf-16')
  expect(vim.fn.getline(3), 'show W(1)[0, 0]')

  -- The declaration changes in a buffer that is not saved, and the importer must follow that.
  vim.lsp.util.apply_workspace_edit(ask('rename', 1, 6, { newName = 'Corner' }), 'utf-16')
  expect(vim.fn.getline(2), 'check Corner(5) is associative')
  vim.fn.setline(3, 'show Corner(77)[0, 0]')
  await('77')
end)
print(ok and 'every service answered' or fault)
vim.cmd(ok and 'qa!' or 'cq!')
