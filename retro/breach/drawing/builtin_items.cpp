#include "retro/breach/drawing/builtin_art.hpp"
#include "retro/breach/drawing/sprite_builder.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

/// The sprites' colours. A capital letter is the darker shade.
constexpr auto palette = std::to_array<PaletteEntry>({
    {'w', rgb(0xF6F6F0)}, {'s', rgb(0xBCC6D2)}, {'S', rgb(0x7C8798)}, {'k', rgb(0x3A4050)},
    {'r', rgb(0xF04C3C)}, {'R', rgb(0xA82C2C)}, {'o', rgb(0xFF9830)}, {'O', rgb(0xC06418)},
    {'y', rgb(0xFFD848)}, {'Y', rgb(0xC8A028)}, {'g', rgb(0x58A848)}, {'G', rgb(0x2C6434)},
    {'l', rgb(0xA8F078)}, {'c', rgb(0x70F0F8)}, {'b', rgb(0x4888F0)}, {'B', rgb(0x2C58B0)},
    {'p', rgb(0xC070F0)}, {'P', rgb(0x8040B0)}, {'n', rgb(0xA06C3C)}, {'N', rgb(0x6C4424)},
    {'f', rgb(0xF8C8A0)},
});

using SpriteRows = std::array<std::string_view, 16>;

// clang-format off
/// Indexed by the item's Kind.
constexpr auto itemSprites = std::to_array<SpriteRows>({
    // data pack
    {"yyyyyyyyyyy..",
     "yYwwwwwwwYyy.",
     "yYwbbbbbwYyyy",
     "yYwwwwwwwYyyy",
     "yYwbbbwwwYyyy",
     "yYwwwwwwwYyyy",
     "yyyyyyyyyyyyy",
     "yyyyyyyyyyyyy",
     "yyykkkkkkkyyy",
     "yyyksskkkkyyy",
     "yyyksskkkkyyy",
     "YYYkkkkkkkYYY"},
    // hostage
    {"....nnnn....",
     "...nnnnnn...",
     "...nffffn...",
     "...fkffkf...",
     "...ffffff...",
     "....ffff....",
     "..oooooooo..",
     ".oooooooooo.",
     ".ooOooooOoo.",
     ".ooOwwwwOoo.",
     "..oowffwoo..",
     "...oooooo...",
     "...ooOOoo...",
     "...oo..oo...",
     "...oo..oo...",
     "..kkk..kkk.."},
    // launcher
    {"......ss..........",
     "SS....SS.......SSS",
     "sggggggggggggggsss",
     "sggggyygggggyygsss",
     "SGGGGYYGGGGGYYGSSS",
     "SS...kk...kk...SSS",
     ".....kk...kk......",
     ".....kk..........."},
    // shield
    {"sssssssssssS",
     "sbbbbwwbbbBS",
     "sbbbbwwbbbBS",
     "sbwwwwwwwwBS",
     "sbwwwwwwwwBS",
     "sbbbbwwbbbBS",
     "sbbbbwwbbbBS",
     ".sbbbwwbbBS.",
     ".sbbbwwbbBS.",
     "..sbbbbbBS..",
     "...sbbbBS...",
     "....ssSS...."},
    // grav shoes
    {"wwww....wwww...",
     "ssss....ssss...",
     "sssS....sssS...",
     "sssS....sssS...",
     "ssssss..ssssss.",
     "sssssss.sssssss",
     "kkkkkkk.kkkkkkk",
     ".cc.cc...cc.cc.",
     ".cc.cc...cc.cc.",
     "..c..c....c..c."},
    // neutron bomb
    {"....sss....",
     "...SSSSS...",
     "..ppppppP..",
     ".ppwppppPP.",
     "ppwpcccppPP",
     "pppccwccpPP",
     "pppcwwwcpPP",
     "pppccwccpPP",
     "ppppcccpPPP",
     ".ppppppPPP.",
     "..PPPPPPP.."},
    // camo suit
    {"..gggg..gggg..",
     ".ggnnggggGGgg.",
     "gggnngggGGGggg",
     "gGG.ggnnggg.nn",
     "gGG.gnnnggG.ng",
     "ggg.ggggGGG.gg",
     "....GGgggng...",
     "....GGggnng...",
     "....ggg.ggg...",
     "....nng.gGG...",
     "....ngg.gGg..."},
    // laser pistol
    {".s.......s.",
     "ssssssssssr",
     "sSSrrrSSSSr",
     ".kkk.k.....",
     ".kkkk......",
     "kkk........",
     "kkk........"},
    // laser rifle
    {".......kkcc.......",
     "........S.........",
     "nnn.ssssssssssssss",
     "nnnnsSrrrrSSSSSSSr",
     "nnnn.kk.kk.nnn....",
     "nn...kk.kk........",
     ".....k............"},
    // stun pistol
    {"..........c.",
     ".yyyyyyysc..",
     "yyyyyyyys.c.",
     "yYYYYYYYsc..",
     ".kkk.k....c.",
     ".kkkk.......",
     "kkk.........",
     "kkk........."},
    // crack unit
    {"..sssss..rr.",
     ".ss...ss..r.",
     ".ss...ss..r.",
     "ooooooooo.r.",
     "owowowooorr.",
     "ooooooooO...",
     "owowowooO...",
     "ooooooooO...",
     "OOOOOOOOO..."},
    // detector
    {".........s.",
     ".........s.",
     "sssssssssss",
     "sGGGGlGGGGS",
     "sGGGGlGGrGS",
     "sGGGGlGGGGS",
     "slllllllllS",
     "sGGGGlGGGGS",
     "sGrGGlGGGGS",
     "sSSSSSSSSSS",
     "skksSkksSrS"},
    // medkit
    {"....SSSSS....",
     "....S...S....",
     "wwwwwwwwwwwww",
     "wwwwwgggwwwws",
     "wwwwwgggwwwws",
     "wwwgggggggwws",
     "wwwgggggggwws",
     "wwwwwgggwwwws",
     "wwwwwgggwwwws",
     "sssssssssssss"},
    // ammo pack
    {".rr..rr..rr.",
     ".yY..yY..yY.",
     ".yY..yY..yY.",
     ".yY..yY..yY.",
     "nnnnnnnnnnnn",
     "nnnnnnnnnnnN",
     "nnyyyyyyyynN",
     "nnnnnnnnnnnN",
     "NNNNNNNNNNNN"},
    // proximity charge
    {"..r...r...r..",
     "...r..r..r...",
     ".............",
     ".....rrr.....",
     "...sssssss...",
     ".sssssssssSS.",
     "sykykykykykyS",
     ".SSSSSSSSSSS."},
    // tablet
    {"......rrr.",
     ".....rwrrr",
     "....rwrrrR",
     "...wrrrrRR",
     "..wwwrrRR.",
     ".wwwwwRR..",
     "wwwwwss...",
     "wwwwss....",
     ".sss......"},
    // foxhole maker
    {"..nnnnn..",
     "..n...n..",
     "..nnnnn..",
     "....n....",
     "....n....",
     "....n....",
     ".sssssSS.",
     ".sssssSS.",
     ".sssssSS.",
     ".sssssSS.",
     "..sssSS..",
     "...ssS..."},
    // rocket
    {"rr..............",
     ".rr.............",
     ".wwwwwwkwwwrrr..",
     "owwwwwwkwwwrrrrr",
     ".ssssssksssRRR..",
     ".RR.............",
     "RR.............."},
    // grenade
    {"...sss.yy",
     "..SSSSy.y",
     "..gggSSyy",
     ".glgggGS.",
     "glgGgGgGS",
     "ggggggGGS",
     "gGgGgGgG.",
     "ggggggGG.",
     ".gGgGGG..",
     "..GGGG..."},
    // remote charge
    {".......s...",
     ".......s...",
     "rrrkkkkkrrr",
     "RRRklllkRRR",
     "rrrkkkkkrrr",
     "RRRkkskkRRR",
     "rrrkkkkkrrr",
     "RRRRRRRRRRR"},
    // second remote charge
    {"..s.......",
     "..s.......",
     "..s..rrr..",
     "..s...s...",
     "kkkkkkkkkk",
     "kyykkyykky",
     "yykkyykkyy",
     "kkkkkkkkkk"},
    // smoke bomb
    {"....ww.ww",
     "...wwwww.",
     "..SS.w...",
     ".SSSS....",
     "ssssSS...",
     "ssssSS...",
     "bbbbBB...",
     "bbbbBB...",
     "ssssSS...",
     "ssssSS...",
     "ssssSS..."},
    // an unknown kind
    {".pppppp.",
     "pp....pp",
     "......pp",
     "....ppp.",
     "...pp...",
     "...pp...",
     "........",
     "...pp..."},
});
// clang-format on

Canvas centred(const SpriteRows& rows) {
  const auto* end = std::ranges::find(rows, std::string_view{});
  const Canvas sprite = spriteFromText({rows.begin(), end}, palette);
  Canvas cell{Point{cellSide}};
  cell.draw(sprite, (cell.size() - sprite.size()) / 2);
  return builder::outlined(cell);
}

} // namespace

Canvas builtinItem(Kind item) { return centred(itemSprites.at(numberOf(item))); }

Canvas builtinUnknown() { return centred(itemSprites.back()); }

} // namespace adjoin::retro::breach
