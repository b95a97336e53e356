#include "retro/breach/drawing/builtin_art.hpp"
#include "retro/breach/drawing/sprite_builder.hpp"

namespace adjoin::retro::breach {
namespace {

using namespace builder;

constexpr std::uint32_t gunmetal = 0x3A4050;
constexpr std::uint32_t plating = 0xAEB8C6;
constexpr std::uint32_t bone = 0xF2E8CE;
constexpr std::uint32_t ember = 0xFF4A38;

Model soldier(std::uint32_t armour, std::uint32_t helmet, std::uint32_t visor) {
  return {block(-4, 4, 4, 9, 0x6C7688),
          rod({-7, 1}, {-5, -4}, 1.6, gunmetal),
          rod({7, 1}, {6, -4}, 1.6, gunmetal),
          block(4, -11, 6, -2, plating),
          ball(-5, -5, 1.6, armour),
          ball(6, -5, 1.6, armour),
          rod({-6, 2}, {6, 2}, 3.4, armour),
          ball(0, 1, 5, 0x14161E),
          ball(0, 1, 4.1, helmet),
          rod({-1.8, -1.5}, {1.8, -1.5}, 1.3, visor)};
}

Model beast() {
  constexpr std::uint32_t fur = 0xB8702E;
  return symmetric({rod({4, -1}, {7, -5}, 1.8, 0x7E4820), rod({4, 5}, {6, 8}, 1.8, 0x7E4820),
                    rod({2.5, -7}, {3.5, -10}, 1, bone)},
                   {rod({0, 0}, {0, 4}, 5.2, fur), rod({0, -1}, {0, 7}, 1.2, 0x5C3216),
                    ball(0, -5.5, 3.7, 0xD89448), ball(-1.6, -6.5, 0.9, ember),
                    ball(1.6, -6.5, 0.9, ember)});
}

Model alien() {
  constexpr std::uint32_t skin = 0x9BE04A;
  return symmetric({rod({3, 3}, {9, -1}, 1.2, 0x5FA030), rod({9, -1}, {7, -7}, 1.1, skin),
                    rod({2, 5}, {5, 9}, 1.2, 0x5FA030)},
                   {ball(0, 4, 3.4, 0x5FA030), rod({0, -3.5}, {0, -1}, 4.6, skin),
                    ball(-2.3, -4.8, 1.6, 0x181828), ball(2.3, -4.8, 1.6, 0x181828)});
}

Model terradon() {
  constexpr std::uint32_t hide = 0x9A54D8;
  return symmetric({rod({2, 1.5}, {8, 2}, 2.8, 0xC890F0), rod({1, -2}, {8, -2}, 1.2, hide),
                    rod({8, -2}, {10, 4}, 1.1, hide)},
                   {rod({0, 4}, {0, 10}, 1, hide), rod({0, -2}, {0, 3}, 2.5, hide),
                    rod({0, -7}, {0, -10.5}, 1.1, 0xFFD050), ball(0, -5, 2.3, hide)});
}

Model gun() {
  return symmetric({rod({0, 0}, {7, 7}, 1.8, gunmetal), rod({0, 0}, {7, -7}, 1.8, gunmetal),
                    ball(0, 0, 7.5, 0xE0B030), block(1, -11, 3, 0, plating)},
                   {ball(0, 1, 5, 0x6C7688), ball(0, 1, 1.8, ember)});
}

Model wadgel() {
  constexpr std::uint32_t quill = 0xFFE0EC;
  return symmetric(
      {rod({0, 0}, {10, 0}, 0.9, quill), rod({0, 0}, {7.5, 7.5}, 0.9, quill),
       rod({0, 0}, {7.5, -7.5}, 0.9, quill), rod({0, 0}, {0, 10}, 0.9, quill)},
      {ball(0, 0, 6.8, 0xF06CA8), ball(0, -3, 3, 0xFFFFFF), ball(0, -4, 1.4, gunmetal)});
}

Model tank() {
  return symmetric({block(5, -8, 9, 8, gunmetal)},
                   {block(-6, -6, 6, 7, 0xB8A060), block(-1, -11, 1, 0, plating),
                    ball(0, 1, 4.2, 0x8C7438), ball(0, 1, 1.5, ember)});
}

Model robot() {
  return symmetric(
      {block(6, -7, 9, 3, 0x6C7688), ball(7.5, -7.5, 2, 0xFF9030)},
      {block(-7, -2, 7, 7, plating), block(-4, -5, 4, 3, 0xDCE4EE), block(-3, -5, 3, -2, ember)});
}

Model biped() {
  constexpr std::uint32_t paint = 0x20B0A0;
  return {block(-9, -9, -4, 1, 0x6C7688), block(4, -1, 9, 9, 0x6C7688),
          rod({-6, -2}, {6, 2}, 1.8, gunmetal), rod({0, -3}, {0, 3}, 4.3, paint),
          rod({0, -5}, {0, -3}, 2, ember)};
}

Model modelOf(Kind figure) {
  switch (figure) {
  case Kind::Commando: return soldier(0x3C8CF0, 0xF0F4FA, 0x2060C0);
  case Kind::Marauder: return soldier(0xD83830, 0x786878, 0xFFD040);
  case Kind::Beast: return beast();
  case Kind::Alien: return alien();
  case Kind::Terradon: return terradon();
  case Kind::Gun: return gun();
  case Kind::Wadgel: return wadgel();
  case Kind::Tank: return tank();
  case Kind::Robot: return robot();
  default: return biped();
  }
}

} // namespace

Canvas builtinFigure(Kind figure, Facing facing) { return renderModel(modelOf(figure), facing); }

} // namespace adjoin::retro::breach
