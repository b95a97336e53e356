#pragma once

#include "formats/core/codes.hpp"

/// What the readers of levels find. docs/checks.md explains them.
namespace adjoin::codes {

// Levels.
inline constexpr Code badVertex{"bad-vertex"};
inline constexpr Code badTexture{"bad-texture"};
inline constexpr Code badAdjoin{"bad-adjoin"};
inline constexpr Code adjoinOrder{"adjoin-order"};
inline constexpr Code noHinge{"no-hinge"};

// Objects, goals and models.
inline constexpr Code unknownObjectClass{"unknown-object-class"};
inline constexpr Code badObjectData{"bad-object-data"};
inline constexpr Code objectCount{"object-count"};
inline constexpr Code missingItem{"missing-item"};
inline constexpr Code itemLoop{"item-loop"};
inline constexpr Code useIdOnGround{"use-id-on-ground"};
inline constexpr Code ignoredPickup{"ignored-pickup"};
inline constexpr Code badGenerator{"bad-generator"};
inline constexpr Code generatorLimit{"generator-limit"};
inline constexpr Code badGoal{"bad-goal"};
inline constexpr Code badModelIndex{"bad-model-index"};
inline constexpr Code unknownShading{"unknown-shading"};
inline constexpr Code emptyPath{"empty-path"};

// Pictures and music.
inline constexpr Code shortFrame{"short-frame"};
inline constexpr Code badMusic{"bad-music"};

// Mods for The Force Engine.
inline constexpr Code ignoredSetting{"ignored-setting"};
inline constexpr Code scriptNotRun{"script-not-run"};

} // namespace adjoin::codes
