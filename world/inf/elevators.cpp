#include "world/inf/deferral.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/tick_context.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

/// One elevator's state machine. Both games share it, quirks and all.
class ElevatorMachine {
public:
  ElevatorMachine(TickContext& context, ElevatorIndex index, OwedTick* owed = nullptr)
      : context_{context}, world_{context.world}, index_{index},
        def_{context.program.elevators[index]}, self_{context.world.elevators[index]},
        now_{owed != nullptr ? owed->time : context.world.now}, owed_{owed} {}

  void update() {
    interruptWithCoDrivers();
    tick();
    if (hasMoved_ && self_.deferral != Deferral::Never) tryToDefer(context_, index_);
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

  Outcome receive(const PostedMessage& posted) {
    interruptWithCoDrivers();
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
    interrupt(context_, index_);
    if (!self_.enabled || self_.removed || self_.sentBack) return;
    if (def_.key && !world_.carries(*def_.key)) return;
    self_.sentBack = true;
    self_.wake = std::min(self_.wake, now_);
    world_.activeElevators.wake(index_);
    if (def_.mode == TriggerMode::Continue) return step(self_, -1);
    self_.target = stopNumbered(-1);
  }

private:
  void interruptWithCoDrivers() {
    interrupt(context_, index_);
    for (const ElevatorIndex other : self_.coDrivers) interrupt(context_, other);
  }

  [[nodiscard]] double value() const {
    return valueOf(world_.geometry, def_, self_) + (owed_ != nullptr ? owed_->change : 0);
  }
  [[nodiscard]] bool isTravelling() const { return self_.wake < now_; }
  [[nodiscard]] bool isAwayFrom(StopIndex stop) const {
    return stop && self_.stopValues[stop] != value();
  }

  void move(double change) {
    change = boundedChange(change);
    if (owed_ != nullptr) {
      owed_->change += change;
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
    if (owed_ != nullptr) return;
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
  Ticks now_;
  OwedTick* owed_; // set while the elevator catches up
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

void runOwedTick(TickContext& context, ElevatorIndex index, OwedTick& owed) {
  ElevatorMachine{context, index, &owed}.tick();
}

} // namespace adjoin
