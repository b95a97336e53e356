#include "viewer/modes/notices.hpp"

#include "viewer/options.hpp"

namespace adjoin {

void Notices::notify(std::string text, Notice::Kind kind) {
  const bool isRepeat =
      std::erase_if(all_, [&](const Notice& old) { return old.text == text; }) != 0;
  if (kind == Notice::Kind::Info || (kind == Notice::Kind::Problem && !isRepeat)) printLine(text);
  show(std::move(text), kind, std::chrono::seconds{kind == Notice::Kind::Problem ? 10 : 4});
}

void Notices::show(std::string text, Notice::Kind kind, std::chrono::seconds life) {
  constexpr std::size_t maxShown = 6;
  all_.push_back({kind, std::move(text), std::chrono::steady_clock::now() + life});
  if (all_.size() > maxShown) all_.erase(all_.begin());
}

void Notices::reportErrors(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    notify(error.what(), Notice::Kind::Problem);
  }
}

bool Notices::dropExpired(std::chrono::steady_clock::time_point now) {
  return std::erase_if(all_, [&](const Notice& notice) { return notice.until < now; }) != 0;
}

} // namespace adjoin
