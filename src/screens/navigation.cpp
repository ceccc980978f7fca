#include "screens/navigation.hpp"

#include <algorithm>
#include <array>

#include "game/sounds.hpp"
#include "play/key_actions.hpp"
#include "play/run_theatre.hpp"
#include "profile/appearance.hpp"
#include "record/links.hpp"
#include "screens/context.hpp"

namespace quintet {
namespace {

/// Places on the stack. It never grows past the last, so a menu's rows may refer to their screen.
constexpr std::size_t kPhasePlace = 1;
constexpr std::size_t kTheatrePlace = 2;
constexpr std::size_t kMostScreens = 4;

struct ScreenFacts {
  std::string_view id;
  bool is_sheet = false;
  bool asks_about_run = false;
};

template <class... Types>
const ScreenFacts& facts_of(const std::variant<Types...>& screen) {
  static constexpr std::array kAll{
      ScreenFacts{Types::kId, Types::kIsSheet, Types::kAsksAboutRun}...};
  return kAll[screen.index()];
}

Screen screen_for(const Visit& visit) {
  const bool has_map = visit.contest().traits().has_map;
  switch (visit.phase()) {
    case Phase::Start:
      break;
    case Phase::Ready:
      return ReadyScreen{};
    case Phase::Playing:
      return PlayingScreen{};
    case Phase::Paused:
      return PausedScreen{};
    case Phase::Ending:
      return EndingScreen{};
    case Phase::Results:
      return has_map ? Screen(LevelResultsScreen{}) : ResultsScreen{};
  }
  return has_map ? Screen(MapScreen{}) : StartScreen{};
}

Screen screen_for(const Versus& versus) {
  switch (versus.phase()) {
    case Phase::Start:
      break;
    case Phase::Ready:
      return RoundReadyScreen{};
    case Phase::Playing:
      return MatchScreen{};
    case Phase::Paused:
      return MatchPausedScreen{};
    case Phase::Ending:
      return RoundEndingScreen{};
    case Phase::Results:
      return MatchResultsScreen{};
  }
  return LadderScreen{};
}

void arrive(Screen& screen, Context& context) {
  std::visit([&](auto& typed) { typed.arrive(context); }, screen);
}

void describe(Screen& screen, Context& context, Json& message) {
  std::visit([&](auto& typed) { typed.describe(context, message); }, screen);
}

}  // namespace

void Sheet::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.navigation.close();
  }
}

Navigation::Navigation(Context& context) : context_(context) {
  stack_.reserve(kMostScreens);
  stack_.emplace_back(HomeScreen{});
}

void Navigation::enter(const GameEntry* game) {
  pause();
  stack_.resize(kPhasePlace);
  versus_.reset();
  visit_.reset();
  link_.clear();
  came_by_start_ = false;
  changed_ = true;
  if (game != nullptr) {
    visit_ = std::make_unique<Visit>(context_.games, *game, context_.profile, context_.feedback,
                                     context_.seeds);
    stack_.emplace_back(StartScreen{});
  }
}

void Navigation::open(Screen screen) {
  close_sheet();
  pause();
  if (!facts_of(screen).is_sheet) {
    stack_.resize(kTheatrePlace);
  }
  // The pause may have found that another tab has finished the run.
  if (!facts_of(screen).asks_about_run || versus_ || visit_->run().game) {
    stack_.push_back(std::move(screen));
    arrive(stack_.back(), context_);
  }
  changed_ = true;
}

void Navigation::watch(const Replay& replay) {
  open(WatchingScreen{
      .theatre = std::make_unique<RunTheatre>(replay, context_.profile, context_.feedback)});
}

void Navigation::open_map() {
  if (showing<StartScreen>() != nullptr) {
    came_by_start_ = true;
    MapScreen::show(context_);
  }
}

void Navigation::open_ladder(bool from_start) {
  close_sheet();
  came_by_start_ = from_start;
  versus_ = std::make_unique<Versus>(visit_->slot().game(), context_.profile, context_.feedback,
                                     context_.seeds);
  follow_visit();
}

void Navigation::leave_ladder() {
  if (!came_by_start_) {
    enter(nullptr);
    return;
  }
  versus_.reset();
  link_.clear();
  visit_->show_start();
  follow_visit();
}

void Navigation::close() {
  if (showing<WatchingScreen>() != nullptr || showing<ReviewScreen>() != nullptr) {
    link_.clear();
  }
  stack_.pop_back();
  changed_ = true;
}

void Navigation::pause() {
  if (Activity* shown = activity()) {
    shown->pause();
    follow_visit();
  }
}

void Navigation::follow_visit() {
  if (!visit_) {
    return;
  }
  if (Study* const studied = study(); studied != nullptr && studied->take_change()) {
    changed_ = true;
  }
  if (Screen due = versus_ ? screen_for(*versus_) : screen_for(*visit_);
      due.index() != stack_[kPhasePlace].index()) {
    stack_[kPhasePlace] = std::move(due);
    changed_ = true;
    arrive(stack_[kPhasePlace], context_);
  }
}

void Navigation::follow_other_tab() {
  const bool changed = versus_ ? versus_->follow_other_tab() : visit_ && visit_->follow_other_tab();
  if (changed && facts_of(stack_.back()).asks_about_run) {
    close();
  }
}

void Navigation::key(const Key& key) {
  if (std::visit([&](auto& top) { return top.key(context_, key); }, stack_.back())) {
    return;
  }
  if (const std::optional<Shortcut> shortcut = key.down ? shortcut_for(key) : std::nullopt) {
    obey(*shortcut);
  }
}

void Navigation::obey(Shortcut shortcut) {
  std::visit([&](auto& top) { top.obey(context_, shortcut); }, stack_.back());
  changed_ = true;
}

void Navigation::pointer(const Pointer& pointer) {
  if (showing<PlayingScreen>() != nullptr) {
    visit_->pointer(pointer);
  } else if (showing<MatchScreen>() != nullptr) {
    versus_->pointer(pointer);
  } else if (showing<ReviewScreen>() != nullptr) {
    study()->pointer(pointer);
  }
}

void Navigation::press(int button) {
  if (showing<PlayingScreen>() != nullptr) {
    visit_->press(button);
  } else if (showing<ReviewScreen>() != nullptr) {
    study()->press(button);
  }
}

void Navigation::cancel_drags() {
  if (Study* const studied = study()) {
    studied->rehearsal().seat().cancel_drag();
  } else if (versus_) {
    versus_->cancel_drags();
  } else if (visit_) {
    visit_->cancel_drag();
  }
}

void Navigation::open_by_button(Screen sheet) {
  if (sheet.index() != stack_.back().index()) {
    open(std::move(sheet));
    context_.feedback.play({.sound = kTapSound});
  }
}

void Navigation::choose(std::string_view row_id, const Field& value) {
  const std::vector<Row> rows = menu().value_or(Menu{}).rows;
  // A row that is not there belonged to a screen that has gone: a second click, say.
  const auto row = std::ranges::find(rows, row_id, &Row::id);
  if (row == rows.end() || !row->enabled || !(row->choose || row->type)) {
    return;
  }
  if (row->type) {
    row->type(value.text());
  } else {
    row->choose(value.integer(0, row->highest_value()));
  }
  changed_ = true;
  context_.feedback.play({.sound = kTapSound});
}

Theatre* Navigation::theatre() const {
  const auto* watching =
      stack_.size() > kTheatrePlace ? std::get_if<WatchingScreen>(&stack_[kTheatrePlace]) : nullptr;
  return watching != nullptr ? watching->theatre.get() : nullptr;
}

Study* Navigation::study() const {
  return review() != nullptr ? review()->study.get() : nullptr;
}

Activity* Navigation::activity() const {
  if (Activity* const studied = study()) {
    return studied;
  }
  if (Activity* const watched = theatre()) {
    return watched;
  }
  return versus_ ? static_cast<Activity*>(versus_.get()) : visit_.get();
}

int Navigation::theme() const {
  const auto* shop = std::get_if<ShopSheet>(&stack_.back());
  const int worn = theme_index(game(), context_.profile.settings());
  return shop != nullptr ? shop->tried_on.value_or(worn) : worn;
}

bool Navigation::hides_activity() const {
  if (stack_.size() > kPhasePlace && std::holds_alternative<MapScreen>(stack_[kPhasePlace])) {
    return activity() == visit_.get();
  }
  return has_sheet() && std::holds_alternative<StartScreen>(stack_[stack_.size() - 2]) &&
         !std::holds_alternative<ShopSheet>(stack_.back());
}

Json Navigation::write() {
  Screen& top = stack_.back();
  Screen& base = stack_[stack_.size() - (has_sheet() ? 2 : 1)];
  const std::string id(visit_ ? game()->id : "");
  Json message = Json::object({{"type", "screen"},
                               {"name", facts_of(top).id},
                               {"base", facts_of(base).id},
                               {"depth", steps_from_home()},
                               {"route", link().empty() ? id : id + "/" + link()}});
  if (const std::optional<Menu> shown = menu()) {
    message.set("menu", shown->write());
  }
  describe(base, context_, message);
  if (has_sheet()) {
    describe(top, context_, message);
  }
  return message;
}

/// On a journey, a ladder or a practice the address follows the player, so that a reload comes back
/// there.
std::string Navigation::link() const {
  if (versus_) {
    return std::string(kVersusLink);
  }
  if (study() != nullptr && study()->is_playing_on()) {
    return std::string(kPracticeLink);
  }
  const Journey* const journey = visit_ ? visit_->journey() : nullptr;
  if (journey == nullptr || link_ == kReviewLink) {
    return link_;
  }
  const bool at_a_level =
      visit_->phase() != Phase::Start || std::holds_alternative<LevelSheet>(stack_.back());
  return write_link(
      JourneyLink{.level = at_a_level ? std::optional(journey->level()) : std::nullopt});
}

const ReviewScreen* Navigation::review() const {
  return stack_.size() > kTheatrePlace ? std::get_if<ReviewScreen>(&stack_[kTheatrePlace])
                                       : nullptr;
}

bool Navigation::has_sheet() const {
  return facts_of(stack_.back()).is_sheet;
}

Phase Navigation::phase() const {
  if (versus_) {
    return versus_->phase();
  }
  return visit_ ? visit_->phase() : Phase::Start;
}

/// How many times Back would have to be pressed.
int Navigation::steps_from_home() const {
  const bool by_way_of_start = came_by_start_ && (versus_ || visit_->journey() != nullptr);
  const int screens = static_cast<int>(stack_.size()) - (by_way_of_start ? 0 : 1) +
                      (review() != nullptr ? review()->steps_in() : 0);
  if (phase() == Phase::Start) {
    return screens;
  }
  const bool stopped = phase() == Phase::Paused || phase() == Phase::Results;
  const bool will_ask =
      visit_->phase() == Phase::Ending && ResultsScreen::asks_for_initials(*visit_);
  return screens + (stopped ? 1 : 2) + (will_ask ? 1 : 0);
}

void Navigation::close_sheet() {
  if (has_sheet()) {
    close();
  }
}

std::optional<Shortcut> Navigation::shortcut_for(const Key& key) const {
  // Whatever else it has been given to do in play, Escape backs out of a menu.
  if (key.code == "Escape" && phase() != Phase::Playing && phase() != Phase::Ready) {
    return Shortcut::Back;
  }
  if (!visit_ || has_sheet()) {
    return std::nullopt;
  }
  using Named = std::pair<std::string_view, Shortcut>;
  constexpr std::array<Named, 6> kShortcuts{{{"Escape", Shortcut::Back},
                                             {kBackAction, Shortcut::Back},
                                             {kPauseAction, Shortcut::Pause},
                                             {kRetryAction, Shortcut::Retry},
                                             {kHintAction, Shortcut::Hint},
                                             {kUndoAction, Shortcut::Undo}}};
  const std::string_view action = action_for(
      key, visit_->info(), (versus_ ? versus_->arena().seat(0) : visit_->seat()).options());
  const auto* found = std::ranges::find(kShortcuts, action, &Named::first);
  return found == kShortcuts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Menu> Navigation::menu() {
  return std::visit([&](auto& top) { return top.menu(context_); }, stack_.back());
}

}  // namespace quintet
