#include "formats/core/file_kinds.hpp"
#include "world/check/checks.hpp"

/// What in a Dark Forces level works only in The Force Engine.
namespace adjoin {
namespace {

void checkForceEngineScript(const CheckContext& context) {
  for (const SentMessage& sent : context.sentMessages()) {
    if (sent.send->message.kind != MessageKind::Camera) continue;
    context.report("needs-force-engine", context.inScript(sent.send->line, sent.from),
                   "CAMERA needs The Force Engine; the original game sends M_TRIGGER instead");
  }
  if (context.assets.mod.hasScript) return;
  for (const SyntaxLine& line : context.syntax.statements()) {
    if (line.keyword() != Keyword::ScriptCall) continue;
    context.report("no-level-script", context.inScript(line.at.line),
                   "this calls nothing, because there is no {}", levelScriptName);
  }
}

void checkForceEngineLogics(const CheckContext& context) {
  for (const auto index : context.placed.objects.indices()) {
    for (const std::string& logic : context.placed.objects[index].logics) {
      const std::string_view name = std::string_view{logic}.substr(logic.find(' ') + 1);
      const bool isCustom = context.assets.mod.customLogic(name) != nullptr;
      if (!isCustom && itemNamed(name) != ItemId::Item10) continue;
      context.report("needs-force-engine", context.placed.locationOf(index),
                     "{}{} needs The Force Engine", isCustom ? "the custom logic " : "", name);
    }
  }
}

} // namespace

void checkForceEngine(const CheckContext& context) {
  if (!context.isDarkForces()) return;
  checkForceEngineScript(context);
  checkForceEngineLogics(context);
  const ForceEngineMod& mod = context.assets.mod;
  for (const auto& [item, at] : mod.startItems) {
    context.report("needs-force-engine", {mod.confFile, at},
                   "only in The Force Engine does the player start with the item '{}'",
                   describe(item));
  }
}

} // namespace adjoin
