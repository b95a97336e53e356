#pragma once

#include "renderer/scene/scene.hpp"
#include "viewer/camera_controller.hpp"
#include "viewer/modes/level_analysis.hpp"
#include "viewer/modes/play_mode.hpp"
#include "viewer/modes/selection.hpp"
#include "viewer/modes/walkthrough_controller.hpp"

namespace adjoin {

/// An Outlaws or Dark Forces level, under the debugger.
class LevelMode final : public PlayMode {
public:
  LevelMode(const Services& services, CarriedState& carried, Content content);
  ~LevelMode() override;

  [[nodiscard]] const LevelPlayback& playback() const override { return playback_; }
  [[nodiscard]] LevelPlayback& playback() override { return playback_; }
  [[nodiscard]] const World& world() const { return playback_.world(); }
  [[nodiscard]] const LoadedLevel& loadedLevel() const { return playback_.loadedLevel(); }
  [[nodiscard]] const CameraController& cameraController() const { return cameraController_; }
  [[nodiscard]] const Camera& camera() const { return carried_.camera; }
  /// The camera in the level file's coordinates, to two decimals.
  [[nodiscard]] Pose poseInFile() const;
  /// A new pointer whenever the level's geometry or art has been reloaded.
  [[nodiscard]] std::shared_ptr<const Scene> scene() const { return scene_; }
  [[nodiscard]] const SelectionHistory& selections() const { return selections_; }
  [[nodiscard]] const Selection& selection() const { return selections_.current(); }
  /// What the graph and the arrows are about: the selection, or the door behind a selected wall.
  [[nodiscard]] Element linkedSelection() const;
  /// Null until something on screen has needed it, and it has been worked out in the background.
  [[nodiscard]] const std::shared_ptr<const LevelAnalysis>& analysis() const { return analysis_; }
  /// The death that the viewer offers to rewind. A flying camera has none.
  [[nodiscard]] std::optional<Death> death() const {
    return cameraController_.isWalking() ? world().player.death : std::nullopt;
  }
  /// Counted once, because that takes milliseconds in a huge level.
  [[nodiscard]] std::size_t secretTotal() const { return secretTotal_; }
  [[nodiscard]] const WalkthroughController& solver() const { return solver_; }
  /// While the walkthrough is being played: what its `stepAt` gives for the present.
  [[nodiscard]] std::optional<std::size_t> tourStep() const;
  [[nodiscard]] MapPlace mapPlace() const { return carried_.mapPlace; }
  [[nodiscard]] bool showsCornerMap() const {
    return services_.settings.cornerMap && cameraController_.isWalking() &&
           mapPlace() == MapPlace::Hidden;
  }
  /// Whether a click in the view selects, and the selection shows there.
  [[nodiscard]] bool selectsInView() const {
    return (showsWorkbench() || mapPlace() == MapPlace::BesideView) && !hidesInterface();
  }
  [[nodiscard]] bool showsSearch() const { return showsSearch_; }
  [[nodiscard]] bool hidesInterface() const { return carried_.hidesInterface; }
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool isAnimating() const override;
  [[nodiscard]] bool canReload(const Content& fresh) const override {
    return fresh.loadedLevel != nullptr;
  }
  [[nodiscard]] bool sendsMessages() const override { return true; }
  [[nodiscard]] const char* consoleHint() const override {
    return "send NEXT_STOP to LIFT    (Tab completes, Up recalls, Esc leaves)";
  }
  [[nodiscard]] bool canLocate(const Diagnostic& finding) const override;
  [[nodiscard]] AssetPlace assetPlace() const override { return assetPlace_; }
  [[nodiscard]] std::vector<Surface> usesOf(std::string_view texture) const override;

  void reload(Content fresh) override;
  void update(Input& input, const FrameTime& time) override;
  void handle(Action action) override;
  void locate(const Diagnostic& finding) override;
  void toggleAssetPlace() override;
  void showUse(Address address) override;

  /// What the camera sees. Using and exploding aim by the latest list.
  const DrawList& buildDrawList(ScreenSize size, const DrawListSink& onProgress = {});
  void execute(const Command& command) { playback_.execute(command); }
  void toggleBreakpoint(const Breakpoint& breakpoint) { playback_.toggle(breakpoint); }
  void changeSpeed(double wheelNotches) { cameraController_.changeSpeed(wheelNotches); }
  void chooseObjects(ObjectOptions objects) { services_.loader.reloadObjects(content(), objects); }
  void jumpTo(const Pose& pose) { cameraController_.jumpTo(playback_, pose); }
  void select(const Element& element);
  void selectListener(const Listener& listener);
  void selectLine(std::uint32_t line);
  // These two also close a map that hides the view.
  void flyTo(const Pose& pose);
  void goTo(const Element& element);
  // These open the tab that shows their subject.
  void showListener(const Listener& listener);
  void showScriptLine(std::uint32_t line);
  void showAsset(const std::string& name);
  void closeSearch() { showsSearch_ = false; }
  void showFound(const SearchIndex::Entry& found);

  enum class SolveFrom : bool { Start, Present };
  void solve(SolveFrom from);
  void cancelSolving() { solver_.cancel(); }
  // These two replace the run with the walkthrough.
  void playTour();
  void showStep(std::size_t step);
  /// Drops the rest of the tour, and leaves the user walking.
  void takeOverTour();

protected:
  [[nodiscard]] std::string fileStem() const override { return world().levelAssets().level.name; }
  [[nodiscard]] std::string scenarioIn(const std::filesystem::path& folder) const override;
  [[nodiscard]] std::vector<std::string> viewArguments() const override;
  std::optional<ConsoleReply> interpret(const std::string& line) override;
  void performAct(const std::string& line) override;
  void stepLevel(int direction) override;
  void openAudio() override;

private:
  [[nodiscard]] bool isInScript(const Diagnostic& finding) const;
  void takeUpAssets(const std::shared_ptr<const LevelAssets>& levelAssets);
  void takeOutput();
  void updateAnalysis();
  void toggleMap(MapPlace place);
  void rewindDeath();
  void goBack();
  void goToTourMoment(Ticks moment);
  void smoothTourView();

  CarriedState& carried_;
  LevelPlayback playback_;
  std::shared_ptr<Scene> scene_;
  std::size_t secretTotal_ = 0;
  CameraController cameraController_;
  WalkthroughController solver_{services_.jobs, services_.notices};
  SelectionHistory selections_;
  Job<std::shared_ptr<const LevelAnalysis>> analysing_;
  std::shared_ptr<const LevelAnalysis> analysis_;
  bool showsSearch_ = false;
  AssetPlace assetPlace_; // the level stands still under the assets
};

} // namespace adjoin
