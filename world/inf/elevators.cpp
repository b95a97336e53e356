#include "world/inf/deferral.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/tick_context.hpp"
#include "world/player/carrying.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

/// One elevator's state machine. Both games share it, quirks and all.
///
/// An elevator that nothing depends on is deferred: it sleeps until its next event, and its ticks
/// are run when they are needed. Those that repeat one stride then take a single multiplication.
class ElevatorMachine {
public:
  ElevatorMachine(TickContext& context, ElevatorIndex index)
      : context_{context}, world_{context.world}, index_{index},
        def_{context.program.elevators[index]}, self_{context.world.elevators[index]},
        now_{context.world.now} {}

  void update() {
    interruptWithPartners();
    tick();
    if (hasMoved_ && self_.deferral != Deferral::Never) tryToDefer();
  }

  /// Runs a deferred elevator's ticks up to the present, and changes the geometry once.
  void catchUp() {
    const Ticks end = index_ < context_.nextElevator ? world_.now : world_.now - Ticks{1};
    const Ticks start = now_ = std::exchange(self_.updatedTo, end);
    isCatchingUp_ = true;
    while (true) {
      const Ticks steadyEnd = std::min(self_.steadyUntil, end);
      unapplied_ += self_.lastMove * static_cast<double>((steadyEnd - now_).count);
      if (steadyEnd == end) break;
      now_ = steadyEnd + Ticks{1};
      tick();
      self_.steadyUntil = now_ + steadyTicks();
    }
    isCatchingUp_ = false;
    now_ = world_.now;
    const double change = std::exchange(unapplied_, 0);
    if (change == 0) return;
    self_.counter += change;
    if (def_.drive == Drive::Slide)
      return slide(world_.geometry, def_, self_.lastMove, end - start);
    if (isHeight(def_.drive)) carryVertically(world_, def_, def_.slaves, change);
    drive(world_.geometry, context_.dialect, def_, def_.slaves, change, self_.counter);
  }

  void interrupt() {
    if (!deferredSet().contains(index_)) return;
    catchUp();
    deferredSet().erase(index_);
    world_.activeElevators.wake(index_);
  }

  Outcome receive(const PostedMessage& posted) {
    interruptWithPartners();
    if (const auto refusal = refusalOf(posted)) return *refusal;
    const Elevator before{.wake = self_.wake, .target = self_.target, .moving = self_.moving};
    const Message& message = posted.message;
    world_.activeElevators.wake(index_);
    switch (message.kind) {
    case MessageKind::MasterOn: self_.enabled = true; return Outcome::Enabled;
    case MessageKind::MasterOff: disable(); return Outcome::Disabled;
    case MessageKind::Trigger: trigger(message.event); break;
    case MessageKind::NextStop: nextStop(); break;
    case MessageKind::PrevStop: previousStop(); break;
    case MessageKind::GotoStop:
      if (!goToStop(message.number)) return Outcome::AlreadyThere;
      break;
    case MessageKind::Complete: completeGoal(message.number); break;
    default: return Outcome::NotUnderstood;
    }

    const bool setsOff = !before.moving && self_.wake == now_;
    if (!setsOff && self_.target == before.target && message.kind != MessageKind::GotoStop) {
      if (message.kind == MessageKind::Complete) return Outcome::Applied; // the goal still counts
      return before.moving ? Outcome::AlreadyMoving : Outcome::AlreadyThere;
    }
    self_.cause = posted.id;
    return setsOff ? Outcome::Started : Outcome::Redirected;
  }

  void sendBack() {
    interrupt();
    if (!self_.moving || !self_.enabled || self_.removed || self_.sentBack) return;
    self_.sentBack = true;
    if (def_.mode == TriggerMode::Continue) return step(self_, -1);
    self_.target = stopNumbered(-1);
  }

private:
  void interruptWithPartners() {
    interrupt();
    for (const ElevatorIndex other : self_.partners) ElevatorMachine{context_, other}.interrupt();
  }

  void tick() {
    self_.lastMove = 0;
    if (!self_.enabled || self_.removed || !isTravelling()) return rest();
    if (!self_.moving) start();
    self_.isTravelling = true;
    if (!self_.target) return move(flickers() ? flicker() : endlessStride());

    const double goal = self_.stopValues[self_.target];
    if (const double left = goal - value(); left != 0) {
      move(flickers() ? flicker() : strideWith(left));
      if (value() != goal) return;
    }
    arrive();
  }

  /// How many of the coming ticks will do nothing but repeat `lastMove`, within a travel of `room`.
  /// It may be too few.
  [[nodiscard]] Ticks steadyTicks(double room = HUGE_VAL) const {
    if (self_.wake > now_) return self_.lastMove == 0 ? self_.wake - now_ : Ticks{};
    if (!self_.isTravelling || !self_.moving) return {};
    const double stride = std::abs(self_.lastMove);
    room = std::min(room, exactLimit - std::max(std::abs(value()), std::abs(self_.counter)));
    if (self_.target) {
      const double left = self_.stopValues[self_.target] - value();
      if (stride != self_.stride || left * self_.lastMove <= 0) return {};
      room = std::min(room, std::abs(left));
    }
    constexpr double longest = 1e9;
    if (room >= stride * longest) return {static_cast<std::int64_t>(longest)};
    // One is kept back, in case the division has rounded up.
    return {static_cast<std::int64_t>(std::max(room / stride - 1, 0.0))};
  }

  /// Whether the elevator's sectors hold an object that it may carry or meet.
  [[nodiscard]] bool hasRiders() const {
    if (changesOnlyLooks(def_.drive) || (isMorph(def_.drive) && def_.carries.none())) return false;
    const auto isEmpty = [&](SectorIndex sector) { return world_.bodies.isEmpty(sector); };
    return !isEmpty(def_.sector) || !std::ranges::all_of(def_.slaves, isEmpty, &Slave::sector);
  }

  void tryToDefer() {
    if (!changesOnlyLooks(def_.drive) && world_.bodiesAreMoving()) return;
    if (affectsPlayer(world_.bodies, {index_, def_, 0, def_.slaves})) return;
    const auto isAwake = [&](ElevatorIndex other) {
      return world_.activeElevators.awake().contains(other);
    };
    if (std::ranges::any_of(self_.partners, isAwake)) return;
    const bool isRidden = hasRiders();
    if (isRidden && !isHeight(def_.drive)) return;
    // Being sent back makes even a loop with no waits halt, and so play its sounds.
    const bool staysSilent = !self_.sentBack && (self_.moving || def_.sounds.start.empty());
    const bool passesStops = self_.deferral == Deferral::PastStops && staysSilent && !isRidden;
    const Ticks steady = steadyTicks(
        isRidden ? freeTravel(world_, def_, std::copysign(1.0, self_.lastMove)) : HUGE_VAL);
    constexpr Ticks worthATimer{4};
    if (!passesStops && (steady < worthATimer || self_.wake > now_)) return;
    self_.updatedTo = now_;
    self_.steadyUntil = now_ + steady;
    deferredSet().insert(index_);
    if (passesStops) return world_.activeElevators.sleep(index_);
    world_.activeElevators.sleepUntil(index_, self_.steadyUntil + Ticks{1});
  }

  [[nodiscard]] IndexSet<ElevatorIndex>& deferredSet() const {
    return changesOnlyLooks(def_.drive) ? world_.deferredLooks : world_.deferredShapes;
  }

  [[nodiscard]] double value() const { return valueOf(world_.geometry, def_, self_) + unapplied_; }
  [[nodiscard]] bool isTravelling() const { return self_.wake < now_; }
  [[nodiscard]] bool isAwayFrom(StopIndex stop) const {
    return stop && self_.stopValues[stop] != value();
  }

  void move(double change) {
    change = boundedChange(change);
    if (isCatchingUp_) {
      unapplied_ += change;
    } else {
      hasMoved_ = moveElevator(context_, index_, change, def_.slaves);
      if (!hasMoved_) return;
    }
    self_.lastMove = def_.speed == 0 ? 0 : change; // a jump is not smoothed
  }
  void play(const std::string& file) const {
    if (!file.empty()) context_.play(file, soundPosition(world_.geometry, def_));
  }

  void rest() {
    if (isCatchingUp_) return;
    if (!self_.enabled || self_.removed || self_.wake == Ticks::never()) {
      world_.activeElevators.sleep(index_);
    } else if (self_.wake > now_) {
      world_.activeElevators.sleepUntil(index_, self_.wake + Ticks{1});
    }
  }

  void start() {
    if (self_.moving) return;
    if (isAwayFrom(self_.target)) play(def_.sounds.start);
    self_.wake = now_;
    self_.moving = true;
  }

  void halt() {
    if (self_.moving) play(def_.sounds.stop);
    self_.moving = false;
    self_.isTravelling = false;
  }

  /// The value grows as the game stores it, which in Dark Forces lowers a floor.
  [[nodiscard]] double endlessStride() const {
    return isHeight(def_.drive) ? self_.stride * world_.geometry.dialect().ySign : self_.stride;
  }

  /// Not a clamp: a negative stride must run away from the stop.
  [[nodiscard]] double strideWith(double left) const {
    if (def_.speed == 0) return left;
    const double stride = self_.stride;
    return left > stride ? stride : left < -stride ? -stride : left;
  }

  [[nodiscard]] bool flickers() const {
    return def_.speed < 0 && def_.drive == Drive::Light &&
           context_.dialect.negativeLightSpeedFlickers;
  }

  /// A flickering light's change for this tick. The random sequence is ours, so that runs repeat.
  double flicker() {
    const double unit = static_cast<double>(world_.random()) / std::minstd_rand::max();
    const double change = context_.dialect.strideOf(def_.speed * (unit - 0.5));
    if (self_.stopValues.empty()) return change;
    const auto [low, high] = std::minmax(self_.stopValues.front(), self_.stopValues.back());
    return std::clamp(value() + change, low, high) - value();
  }

  void arrive() {
    const StopIndex reached = self_.lastReached = self_.target;
    const Stop& stop = def_.stops[reached];
    if (context_.out.tracing) context_.out.arrivals.push_back({index_, reached});
    const Wait wait = std::exchange(self_.sentBack, false) ? context_.dialect.waitOf(1) : stop.wait;
    if (wait.kind != Wait::Kind::None) halt();
    if (wait.isFinal()) {
      self_.removed = true; // before its actions, which never run
      world_.complete |= wait.kind == Wait::Kind::Complete;
      return;
    }
    self_.wake = wait.kind == Wait::Kind::Hold ? Ticks::never() : now_ + wait.length;

    const MessageId cause = self_.cause;
    for (const Send& send : stop.sends) {
      post(context_,
           {send.to, send.message, {Origin::Kind::Stop, send.line, index_, reached, {}, cause}});
    }
    Geometry& geometry = world_.geometry;
    if (!stop.adjoins.empty()) interruptAll(context_);
    for (const auto& [first, second] : stop.adjoins) {
      geometry.editWall(first).adjoin = second;
      geometry.editWall(second).adjoin = first;
      for (const WallRef side : {first, second}) geometry.noteWallChange(geometry.wall(side));
    }
    if (stop.floorTexture)
      geometry.editSector(def_.sector).floor.mapping.texture = *stop.floorTexture;
    if (stop.ceilingTexture) {
      geometry.editSector(def_.sector).ceiling.mapping.texture = *stop.ceilingTexture;
    }
    context_.play(stop.page);
    step(self_, 1);
  }

  std::optional<Outcome> refusalOf(const PostedMessage& posted) {
    const MessageKind kind = posted.message.kind;
    const bool isEnemy = posted.actor == Actor::Enemy;
    if (isEnemy && !admitsEnemies()) return Outcome::EnemyBarred;
    if (kind == MessageKind::MasterOn) return std::nullopt;
    if (!self_.enabled) return Outcome::MasterOff;
    if (def_.key && posted.message.event != events::passesKeys) {
      if (isEnemy) return Outcome::EnemyBarred;
      if (!world_.carries(*def_.key)) {
        context_.show(keyText(*def_.key));
        context_.play("LOCKED-1.VOC");
        return Outcome::KeyMissing;
      }
    }
    if (kind != MessageKind::Trigger) return std::nullopt;
    return checkLock(world_, def_.listening, true, self_.locked, posted);
  }

  [[nodiscard]] bool admitsEnemies() const {
    const SectorFlags& flags = world_.geometry.dialect().sector;
    const Sector& sector = world_.geometry.sector(def_.sector);
    if (flags.enemiesOperate.none()) return true;
    return !sector.has(flags.enemiesBarred) &&
           (sector.has(flags.enemiesOperate) || def_.carries.has(carries::flagDoor));
  }

  void disable() {
    self_.enabled = false;
    self_.isTravelling = false;
    if (context_.dialect.masterOffHalts) halt();
  }

  void trigger(EventBits event) {
    switch (def_.mode) {
    case TriggerMode::Continue: start(); break;
    case TriggerMode::Advance: nextStop(); break;
    case TriggerMode::Last:
      self_.target = stopNumbered(-1);
      if (isAwayFrom(self_.target)) start();
      break;
    }
    const WallBits revealed = world_.geometry.dialect().wall.revealedByExplosion;
    if (event != events::explosion || revealed.none()) return;
    for (Wall& wall : world_.geometry.editWalls(def_.sector)) wall.flags[0].clear(revealed);
  }

  void nextStop() {
    if (isTravelling()) step(self_, 1);
    start();
  }

  void previousStop() {
    if (self_.wake > now_) step(self_, -1);
    step(self_, -1);
    start();
  }

  /// Moves the cursor too, except for a negative number, which means the last stop.
  StopIndex stopNumbered(std::int32_t number) {
    const std::size_t count = self_.stopValues.size();
    if (count == 0) return {};
    if (number < 0) return StopIndex{count - 1};
    return self_.cursor = StopIndex{static_cast<std::size_t>(number) % count};
  }

  bool goToStop(std::int32_t number) {
    const StopIndex stop = stopNumbered(number);
    if (!isAwayFrom(stop)) return false;
    self_.target = stop;
    start();
    halt(); // it sets off again next tick
    return true;
  }

  void completeGoal(std::int32_t goal) {
    world_.goals.insert(goal);
    if (isTravelling()) self_.target = stopNumbered(goal);
    start();
  }

  TickContext& context_;
  World& world_;
  ElevatorIndex index_;
  const ElevatorDef& def_;
  Elevator& self_;
  Ticks now_; // behind the world's while it catches up
  bool isCatchingUp_ = false;
  double unapplied_ = 0; // the change of value that the geometry has yet to get
  bool hasMoved_ = false;
};

} // namespace

void step(Elevator& elevator, int direction) {
  const auto count = static_cast<int>(elevator.stopValues.size());
  if (count == 0) return;
  const int from = elevator.cursor || direction > 0 ? elevator.cursor.value() : 0;
  elevator.target = elevator.cursor = StopIndex{(from + direction + count) % count};
}

void receive(TickContext& context, ElevatorIndex index, const PostedMessage& posted) {
  context.trace(posted, ElevatorMachine{context, index}.receive(posted), index);
  if (context.out.tracing) context.out.trace.back().target = context.world.elevators[index].target;
}

void sendBack(TickContext& context, SectorIndex sector) {
  const Geometry& geometry = context.world.geometry;
  if (geometry.sector(sector).has(geometry.dialect().sector.crushes)) return;
  for (const Listener& listener : context.program.listenersAt(Address::of(sector))) {
    if (const auto* index = std::get_if<ElevatorIndex>(&listener))
      ElevatorMachine{context, *index}.sendBack();
  }
}

void updateElevators(TickContext& context) {
  context.world.activeElevators.wakeDue(context.world.now);
  context.world.activeElevators.awake().forEach([&](ElevatorIndex index) {
    context.nextElevator = index;
    ++context.updates;
    ElevatorMachine{context, index}.update();
  });
  context.nextElevator = ElevatorIndex{context.program.elevators.size()};
}

void catchUpElevators(TickContext& context) {
  for (const auto* set : {&context.world.deferredShapes, &context.world.deferredLooks})
    set->forEach([&](ElevatorIndex index) { ElevatorMachine{context, index}.catchUp(); });
}

void interruptShapes(TickContext& context) {
  context.world.deferredShapes.forEach([&](ElevatorIndex index) {
    ElevatorMachine{context, index}.interrupt();
  });
}

void interruptAll(TickContext& context) {
  interruptShapes(context);
  context.world.deferredLooks.forEach([&](ElevatorIndex index) {
    ElevatorMachine{context, index}.interrupt();
  });
}

void interruptAroundPlayer(TickContext& context) {
  interruptShapes(context);
  const World& world = context.world;
  if (!world.player.body) return;
  const Address here = Address::of(world.bodies[world.player.body].sector);
  for (const Listener& listener : context.program.listenersAt(here)) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    if (index != nullptr && scrollsFlat(context.program.elevators[*index].drive))
      ElevatorMachine{context, *index}.interrupt();
  }
}

} // namespace adjoin
