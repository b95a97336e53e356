#pragma once

namespace adjoin {

/// Opens what the page's link asks for, and returns. The browser then calls for each frame. In the
/// solver's worker, this solves instead.
void runInPage();

} // namespace adjoin
