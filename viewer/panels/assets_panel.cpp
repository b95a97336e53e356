#include "viewer/panels/panel.hpp"
namespace adjoin {
namespace {
class AssetsPanel : public Panel {
public:
  void draw(Desk&) override {}
};
} // namespace
std::unique_ptr<Panel> makeAssetsPanel() { return std::make_unique<AssetsPanel>(); }
} // namespace adjoin
