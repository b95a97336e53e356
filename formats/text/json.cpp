#include "formats/text/json.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace adjoin {
namespace {

/// Names the commonest slips at the end of what was `read`. Otherwise gives the library's message,
/// less its own numbering and its copy of the text, which may be very long.
std::string_view causeOfJsonError(std::string_view read, std::string_view message) {
  if (read.ends_with('/') || read.ends_with('#')) return "it cannot have comments";
  if ((read.ends_with('}') || read.ends_with(']')) &&
      read.substr(0, read.find_last_not_of(" \n", read.size() - 2) + 1).ends_with(','))
    return "remove the comma before this bracket";
  message = message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
  const std::size_t dash = message.find(" - ");
  return message.substr(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1);
}

/// Builds values from the library's events, because the library's own values have no lines.
class JsonBuilder : public nlohmann::json::json_sax_t {
public:
  explicit JsonBuilder(const File& file) : file_{file.name} {
    std::string text;
    forEachLine(file, [&](std::string_view line) {
      std::string blanked{line};
      std::ranges::replace_if(
          blanked, [](unsigned char c) { return c < ' '; }, ' ');
      lineStarts_.push_back(std::ssize(text));
      text += fromLatin1(blanked) + '\n';
    });
    in_.str(text);
  }

  JsonValue read() && {
    nlohmann::json::sax_parse(in_, this, nlohmann::json::input_format_t::json, false);
    return std::move(open_.front().children.front());
  }

  bool null() override { return add(std::monostate{}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return null(); } // text has no such values
  bool start_object(std::size_t /*count*/) override { return open(JsonValue::Object{}); }
  bool start_array(std::size_t /*count*/) override { return open(JsonValue::Array{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    key_ = std::move(name);
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view read = in_.view().substr(0, static_cast<std::size_t>(offset()));
    fail(codes::unreadable,
         fmt::format("is not valid JSON: {}", causeOfJsonError(read, error.what())));
  }

private:
  /// How many characters the library has read.
  std::streamoff offset() { return in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in); }

  /// The line of the last character that the library has read.
  Position position() {
    const auto line = std::ranges::lower_bound(lineStarts_, offset()) - lineStarts_.begin();
    return {static_cast<std::uint32_t>(line)};
  }

  [[noreturn]] void fail(Code code, std::string message) {
    throw InputError{Diagnostic{Severity::Error, code, file_, position(), std::move(message)}};
  }

  JsonValue valueOf(decltype(JsonValue::content) content) {
    if (++values_ > limits::jsonValues || open_.size() > limits::jsonDepth) {
      fail(codes::overLimit, fmt::format("may have at most {} values, nested {} deep",
                                         limits::jsonValues, limits::jsonDepth));
    }
    return {std::exchange(key_, {}), position(), std::move(content)};
  }

  bool add(decltype(JsonValue::content) content) {
    open_.back().children.push_back(valueOf(std::move(content)));
    return true;
  }

  bool open(decltype(JsonValue::content) content) {
    open_.push_back(valueOf(std::move(content)));
    return true;
  }

  bool close() {
    JsonValue finished = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(finished));
    return true;
  }

  std::string file_;
  std::istringstream in_;
  std::vector<std::streamoff> lineStarts_;
  std::vector<JsonValue> open_{JsonValue{}}; // the first receives the file's one value
  std::string key_;
  std::size_t values_ = 0;
};

} // namespace

bool JsonValue::isCalled(std::string_view name) const { return sameIgnoringCase(key, name); }

JsonValue readJson(const File& file) { return JsonBuilder{file}.read(); }

} // namespace adjoin
