#pragma once

#include "retro/breach/rules/mission.hpp"

namespace adjoin::retro::breach {

/// A level under construction: open dirt on floor 0, with the entry square at (10, 10). Its one
/// goal, to exit, keeps the mission going.
struct LevelBuilder {
  LevelBuilder() {
    level.terrain.set({10, 10}, Tile::Entry);
    level.victory.set(Goal::Exit, true);
  }

  LevelBuilder& tile(Cell cell, Tile tile) {
    level.terrain.set(cell, tile);
    return *this;
  }
  LevelBuilder& item(Kind kind, Cell cell) {
    return add({StoredCell::of(cell), Owner::Ground, kind});
  }
  LevelBuilder& figure(Kind kind, Cell cell, const std::vector<Kind>& pack = {}) {
    const auto id = static_cast<Owner>(records + 1);
    add({StoredCell::of(cell), id, kind});
    for (const Kind item : pack) add({{}, id, item});
    return *this;
  }
  LevelBuilder& commando(const std::vector<Kind>& pack = {}) {
    return figure(Kind::Commando, {}, pack);
  }
  LevelBuilder& goals(std::initializer_list<Goal> list) {
    level.victory.bits = 0;
    for (const Goal goal : list) level.victory.set(goal, true);
    return *this;
  }
  LevelBuilder& add(const Record& record) {
    level.records.at(records++) = record;
    return *this;
  }

  Level level = blankLevel();
  std::size_t records = 0;
};

/// Runs one command. Throws CommandError.
inline void execute(Mission& mission, std::string_view line) {
  GameOutput ignored;
  Tokens words{line};
  mission.execute(words.choose("a verb", verbs), words, ignored);
}

} // namespace adjoin::retro::breach
