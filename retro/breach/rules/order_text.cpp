#include "formats/core/ranges.hpp"
#include "retro/breach/rules/orders.hpp"
#include "script/words.hpp"

#include <fmt/format.h>

namespace adjoin::retro::breach {
namespace {

Cell parseCell(Tokens& words, int floor) {
  const auto coordinate = [&](std::string_view what) {
    const std::uint32_t value = words.wholeNumber(what);
    if (value < mapSide) return static_cast<int>(value);
    throw CommandError{fmt::format("{} must be from 0 to {}", what, mapSide - 1)};
  };
  return {coordinate("a column"), coordinate("a row"), floor};
}

Kind parseItem(Tokens& words) {
  return static_cast<Kind>(words.choose("an item", transformed(itemRules(), &ItemRule::word)));
}

FigureIndex parseCommando(Tokens& words) {
  const std::uint32_t number = words.wholeNumber("a commando's number");
  return number <= recordCount + 1 ? FigureIndex{static_cast<int>(number) - 1} : FigureIndex{};
}

} // namespace

Order parseOrder(Verb verb, Tokens& words, int floor) {
  Order order{verb};
  switch (verb) {
  case Verb::Rules:
    order.rules = static_cast<Rules>(words.choose("a set of rules", rulesNames));
    break;
  case Verb::Select: order.who = parseCommando(words); break;
  case Verb::Move:
  case Verb::Door: order.target = parseCell(words, floor); break;
  case Verb::Use:
  case Verb::Take:
  case Verb::Drop:
    order.item = parseItem(words);
    if (!words.atEnd()) order.target = parseCell(words, floor);
    break;
  default: break;
  }
  words.requireEnd();
  return order;
}

std::string commandFor(const Order& order) {
  std::string text{nameIn(verbs, order.verb)};
  if (order.verb == Verb::Rules) text += fmt::format(" {}", nameIn(rulesNames, order.rules));
  if (order.verb == Verb::Select) text += fmt::format(" {}", order.who.value() + 1);
  if (order.item) text += fmt::format(" {}", itemRule(*order.item).word);
  if (order.target) text += fmt::format(" {} {}", order.target->x, order.target->y);
  return text;
}

} // namespace adjoin::retro::breach
