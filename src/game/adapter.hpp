#pragma once

#include <concepts>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/game_notation.hpp"
#include "core/game_rules.hpp"
#include "game/registration.hpp"

namespace quintet {

/// A view watches the live rules, and is shown the events of each command or tick that they accept.
template <class View, class Rules>
concept ViewOf =
    std::derived_from<View, GameView> && std::constructible_from<View, const Rules&, Feedback&> &&
    requires(View view, std::span<const typename Rules::Event> events) { view.show(events); };

/// All that a game's folder provides. It may add `sounds()` and `music()`; `kTools`, an array of
/// `Tool`; for matches, a `GameRival` called `Rival`; and for reviews, a `GameAnalyst` called
/// `Analyst`, and if its rules are slow, a `Sketch`.
template <class Definition>
concept GameDefinition = GameRules<typename Definition::Rules> &&
                         GameNotation<typename Definition::Notation, typename Definition::Rules> &&
                         GameBot<typename Definition::Bot, typename Definition::Rules> &&
                         ViewOf<typename Definition::View, typename Definition::Rules> &&
                         std::derived_from<typename Definition::Title, Scene> && requires {
                           { Definition::info() } -> std::same_as<GameInfo>;
                         };

/// Hides a game's own types behind `Game`.
template <GameDefinition Definition, Linked kLinked = Linked::Whole>
class GameOf final : public Game {
 public:
  using Rules = Definition::Rules;
  using Notation = Definition::Notation;

  GameOf(Rules rules, Objective objective)
      : rules_(std::move(rules)), objective_(std::move(objective)) {
    // As many as a tick is likely to report, so that steady play does not allocate.
    constexpr std::size_t kUsualEvents = 16;
    events_.reserve(kUsualEvents);
  }

  bool apply(Command command) override {
    events_.clear();
    const bool accepted = takes_moves() && rules_.apply(command, events_);
    if (kShows && accepted && view_) {
      view_->show(events_);
      warn_if_out_of_moves();
    }
    return accepted;
  }

  bool ticking() const override {
    if constexpr (RealTimeRules<Rules>) {
      return rules_.ticking() && !over();
    } else {
      return false;
    }
  }

  void tick() override {
    if constexpr (RealTimeRules<Rules>) {
      if (over()) {
        return;
      }
      events_.clear();
      rules_.tick(events_);
      if (kShows && view_) {
        view_->show(events_);
      }
    }
  }

  std::int64_t score() const override { return rules_.score(); }
  std::int64_t moves() const override { return rules_.moves(); }
  Standing standing() const override { return standing_of(rules_, objective_); }

  /// It is asked at every tick, so the tallies are counted only where they could end the run.
  bool over() const override {
    return objective_.goals.empty() && !out_of_moves() ? rules_.over() : standing().over();
  }

  Json snapshot() const override { return Notation::write_snapshot(rules_); }
  Json position() const { return Notation::write_position(rules_); }

  Json saved_state() const override {
    Json state = snapshot();
    if constexpr (KeepsCounts<Notation, Rules>) {
      if (const std::optional<Json> counts = Notation::write_counts(rules_)) {
        state.set("counts", *counts);
      }
    }
    return state;
  }

  bool play_move(const Field& move) {
    if constexpr (PlaysItsOwnMoves<Notation, Rules>) {
      const Command command = Notation::read_move(move);
      return takes_moves() && Notation::play_move(rules_, command);
    } else {
      return apply(Notation::read_move(move));
    }
  }

  Bot make_bot(Skill skill, std::uint64_t seed) const override {
    if constexpr (kThinks) {
      // Inverted, so that a bot given the game's seed does not draw the game's own sequence.
      return [this, bot = own_bot(skill, Random(~seed))]() mutable {
        return out_of_moves() ? std::nullopt : std::optional<Command>(bot.choose(rules_));
      };
    }
    lacks("bot");
  }

  Command advice() const override {
    if constexpr (kThinks && AdvisingBot<typename Definition::Bot, Rules>) {
      return own_bot(Skill::LookAhead, Random(0)).advise(rules_);
    } else if constexpr (kThinks) {
      const std::optional<Command> choice = own_bot(Skill::LookAhead, Random(0)).choose(rules_);
      return choice.value_or(Command{});
    }
    lacks("bot");
  }

  Exchange exchange() const override {
    if constexpr (VersusRules<Rules>) {
      return rules_.exchange();
    } else {
      return {};
    }
  }

  Bot make_rival(int rank, Random whim) const override {
    if constexpr (kThinks && requires { typename Definition::Rival; }) {
      static_assert(VersusRules<Rules> && GameRival<typename Definition::Rival, Rules>);
      return [this, rival = typename Definition::Rival(rank, whim)]() mutable {
        return std::optional<Command>(rival.choose(rules_));
      };
    }
    lacks("rival");
  }

  Appraisal appraise(const Steps& steps, Depth depth) const override {
    if constexpr (kAnalyses) {
      static_assert(GameAnalyst<typename Definition::Analyst, Rules>);
      return typename Definition::Analyst(objective_).appraise(rules_, steps, depth);
    }
    lacks("analyst");
  }

  Account account_for(const Steps& steps) const override {
    if constexpr (kAnalyses) {
      return typename Definition::Analyst(objective_).account_for(rules_, steps);
    }
    lacks("analyst");
  }

  void redeal(Random whim) override {
    if constexpr (kAnalyses) {
      Definition::Analyst::redeal(rules_, whim);
    } else {
      lacks("analyst");
    }
  }

  std::int64_t attainment() const override {
    if constexpr (kAnalyses) {
      return typename Definition::Analyst(objective_).attainment(rules_);
    }
    lacks("analyst");
  }

  std::vector<RunnerUp> runners_up(const Steps& steps) const override {
    if constexpr (kAnalyses && requires { &Definition::Analyst::runners_up; }) {
      return typename Definition::Analyst(objective_).runners_up(rules_, steps);
    }
    return {};
  }

  Sketch sketch(const Steps& move) const override {
    if constexpr (kAnalyses && requires { typename Definition::Sketch; }) {
      return [this, own = typename Definition::Sketch(rules_, objective_, move)](auto... given) {
        return std::make_unique<GameOf>(own(given...), objective_);
      };
    }
    return {};
  }

  std::unique_ptr<Game> copy() const override {
    return std::make_unique<GameOf>(rules_, objective_);
  }

  GameView& reset_view(Feedback& feedback) override {
    if constexpr (kShows) {
      view_ = std::make_unique<typename Definition::View>(rules_, feedback);
      warn_if_out_of_moves();
      return *view_;
    }
    lacks("view");
  }

 private:
  static constexpr bool kShows = kLinked != Linked::ForWorker;
  static constexpr bool kThinks = kLinked != Linked::ForPage;
  static constexpr bool kAnalyses = kThinks && requires { typename Definition::Analyst; };

  [[noreturn]] static void lacks(const char* part) { throw std::logic_error(part); }

  Definition::Bot own_bot(Skill skill, Random whim) const {
    typename Definition::Bot bot(skill, whim);
    if constexpr (GoalSeekingBot<typename Definition::Bot>) {
      bot.aim_for(objective_);
    }
    return bot;
  }

  bool out_of_moves() const { return is_at_limit(objective_, moves()); }
  bool takes_moves() const { return !out_of_moves() && !over(); }

  void warn_if_out_of_moves() {
    if (out_of_moves()) {
      view_->run_out_of_moves();
    }
  }

  Rules rules_;
  Objective objective_;
  std::vector<typename Rules::Event> events_;
  std::unique_ptr<typename Definition::View> view_;
};

template <class Definition, Linked kLinked>
const GameEntry& entry_of() {
  static const GameEntry entry = [] {
    GameEntry made{
        .info = Definition::info(),
        .make_game = [](const Terms& terms, const Field* snapshot) -> std::unique_ptr<Game> {
          return std::make_unique<GameOf<Definition, kLinked>>(
              snapshot != nullptr ? Definition::Notation::read_snapshot(*snapshot, terms)
                                  : typename Definition::Rules(terms),
              terms.objective);
        },
    };
    if constexpr (kLinked == Linked::ForWorker) {
      // Only screens read these, and the linker then drops their tables.
      GameInfo& info = made.info;
      info.themes = {};
      info.scenery = {};
      info.tips = {};
      info.missions = {};
      info.badges = {};
      info.options = {};
    } else {
      made.make_title = []() -> std::unique_ptr<Scene> {
        return std::make_unique<typename Definition::Title>();
      };
    }
    if constexpr (kLinked != Linked::ForPage && requires { Definition::sounds(); }) {
      made.info.sounds = Definition::sounds();
    }
    if constexpr (kLinked != Linked::ForPage && requires { &Definition::music; }) {
      made.info.music = Definition::music;
    }
    return made;
  }();
  return entry;
}

template <class Definition>
const GameEntry& Registration<Definition>::entry() {
  return entry_of<Definition, Linked::Whole>();
}

template <class Definition>
const GameEntry& Registration<Definition>::for_page() {
  return entry_of<Definition, Linked::ForPage>();
}

template <class Definition>
const GameEntry& Registration<Definition>::for_worker() {
  return entry_of<Definition, Linked::ForWorker>();
}

template <class Definition>
CommandLineEntry Registration<Definition>::for_command_line() {
  using Rules = Definition::Rules;
  using Own = GameOf<Definition>;
  CommandLineEntry added{
      .entry = &entry(),
      .real_time = RealTimeRules<Rules>,
      .from_position = [](const Terms& terms, const Field& position) -> std::unique_ptr<Game> {
        return std::make_unique<Own>(Definition::Notation::read_position(position, Rules(terms)),
                                     terms.objective);
      },
      .position = [](const Game& game) { return static_cast<const Own&>(game).position(); },
      .play_move = [](Game& game,
                      const Field& move) { return static_cast<Own&>(game).play_move(move); },
  };
  if constexpr (requires { Definition::kTools; }) {
    added.tools = Definition::kTools;
  }
  return added;
}

}  // namespace quintet
