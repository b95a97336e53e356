#include "session/lsp/document_view.hpp"

namespace adjoin::lsp {

void DocumentView::parse() {
  Diagnostics reportedElsewhere;
  if (kind == DocumentKind::Inf) inf = std::make_shared<const InfSyntax>(text->file(), game);
  if (kind == DocumentKind::Atx) atx = compileAtx(text->file(), reportedElsewhere);
}

} // namespace adjoin::lsp
