#include "world/solve/probe.hpp"

#include "world/player/player.hpp"
#include "world/player/walking.hpp"

namespace adjoin::solver {
namespace {

constexpr double floorTolerance = 0.3;
constexpr double overlapTolerance = 0.3;

} // namespace

Footing footingOf(const World& world) {
  const BodyPosition position = playerPosition(world);
  return {position.sector, position.feet, CollisionQuery{world}.around(position).floorSector};
}

void Probe::copy(const World& world) {
  world_.geometry = world.geometry;
  world_.bodies = world.bodies;
}

/// The body is left crouched, as that fits wherever the player can go.
std::optional<Surroundings> Probe::place(const Footing& footing) {
  ++work_;
  events_.clear();
  if (!encloses(world_.geometry, footing.sector, footing.point())) return std::nullopt;
  const PlayerDimensions& size = world_.levelAssets().physics.dimensions;
  Player& player = world_.player;
  player.held = {};
  player.death.reset();
  player.pendingPush = {};
  player.overlapped.clear();
  player.motion = {.eyeHeight = size.crouchedEyeHeight, .onGround = true};
  body().position = footing.feet;
  world_.bodies.moveTo(player.body, footing.sector);
  Surroundings around = CollisionQuery{world_}.around(playerPosition(world_));
  const bool floats = isSwimming(world_) || adjoinsBelow(world_.geometry, footing.sector);
  const double above = footing.feet.y - around.gap.floor;
  if (above < -floorTolerance || (above > floorTolerance && !floats) ||
      around.gap.room() < size.crouchedRoom() - heightTolerance ||
      around.deepestOverlap.depth > overlapTolerance) {
    return std::nullopt;
  }
  if (above <= floorTolerance) body().position.y = around.gap.floor;
  player.overlapped = around.overlapped;
  return around;
}

bool Probe::stand(const Footing& footing) {
  const auto around = place(footing);
  if (!around) return false;
  const PlayerDimensions& size = world_.levelAssets().physics.dimensions;
  PlayerMotion& motion = world_.player.motion;
  motion.eyeHeight =
      std::min(size.eyeHeight, around->gap.ceiling - body().position.y - size.headroom);
  motion.eye = motion.previousEye = body().position + glm::dvec3{0, motion.eyeHeight, 0};
  body().height = motion.eyeHeight + size.height - size.eyeHeight;
  return true;
}

void Probe::crouch() {
  PlayerMotion& motion = world_.player.motion;
  const double drop = motion.eyeHeight - world_.levelAssets().physics.dimensions.crouchedEyeHeight;
  motion.eyeHeight -= drop;
  motion.eye.y = motion.previousEye.y = motion.eye.y - drop;
  body().height -= drop;
}

std::optional<Footing> Probe::carried(const Footing& footing) {
  const Geometry& geometry = world_.geometry;
  const SectorIndex sector = footing.floor;
  const MapPoint point = encloses(geometry, sector, footing.point()) && !geometry.hasMorphed(sector)
                             ? footing.point()
                             : pointInside(geometry, sector);
  // The player stays on the same side of a platform.
  const double level = footing.feet.y > floorAt(geometry, sector, point) ? HUGE_VAL : -HUGE_VAL;
  Footing moved{sector, atHeight(point, gapIn(geometry, sector, atHeight(point, level)).floor),
                sector};
  if (!place(moved)) return std::nullopt;
  return moved;
}

bool Probe::isInTeleporter() const {
  return std::ranges::any_of(context_.program.teleporters, [&](const TeleporterDef& def) {
    return def.target && def.sector == playerBody(world_).sector;
  });
}

void Probe::tick() {
  ++work_;
  updatePlayer(context_);
  if (isInTeleporter()) updateTeleporters(context_);
}

std::optional<Walked> Probe::walk(const Footing& from, MapPoint target) {
  auto around = place(from);
  if (!around) return std::nullopt;
  const PlayerDimensions& size = world_.levelAssets().physics.dimensions;
  const double stride = size.radius / 2;
  const double stepHeight = playerPhy(world_).stepHeight;
  glm::dvec3& feet = body().position;
  Walked walked;
  for (double left = glm::distance(onMap(feet), target); left > contactTolerance;) {
    ++work_;
    const double ceilingBefore = around->gap.ceiling;
    const MapPoint travel = (target - onMap(feet)) * (std::min(stride, left) / left);
    const MapPoint wanted = onMap(feet) + travel;
    stepPlayer(context_, travel, *around);
    walked.isStraight &= glm::distance(wanted, onMap(feet)) < 0.05;
    walked.needsCrouch |= std::min(ceilingBefore, around->gap.ceiling) - feet.y <
                          size.eyeHeight + size.headroom - heightTolerance;
    // A chute does not take a player whom the edge of a higher floor still holds up.
    walked.falls = (feet.y - around->gap.floor > stepHeight && !isSwimming(world_)) ||
                   (isInTeleporter() && around->floorSector == body().sector);
    if (walked.falls) {
      // The real player has to get clear of the edge.
      if (!isInTeleporter()) stepPlayer(context_, travel * 0.3, *around);
      walked.aim = onMap(feet);
      break;
    }
    if (!isSwimming(world_)) feet.y = around->gap.floor;
    const double before = std::exchange(left, glm::distance(onMap(feet), target));
    if (before - left < std::min(stride, before) / 8) break;
  }
  if (!walked.falls) walked.aim = onMap(feet);
  walked.end = {body().sector, feet, around->floorSector};
  if (!walked.falls && context_.dialect.game == Game::DarkForces) return walked;

  // Falling, teleporters and deadly sectors need whole ticks.
  world_.player.motion.onGround = !walked.falls;
  tick();
  if (walked.falls) tick();
  if (!halt(*this) || (!world_.player.motion.onGround && !isSwimming(world_))) return std::nullopt;
  if (walked.falls) walked.end = footingOf(world_);
  return walked;
}

std::optional<Footing> Probe::jump(const Footing& from, Jump& jump) {
  if (!stand(from)) return std::nullopt;
  const auto runUp = measureRunUp(*this, jump.target, jump.pace);
  if (!runUp || !stand(from)) return std::nullopt;
  jump.runUp = *runUp;
  if (!leap(*this, jump) || !world_.player.motion.onGround) return std::nullopt;
  return footingOf(world_);
}

} // namespace adjoin::solver
