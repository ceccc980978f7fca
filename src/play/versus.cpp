#include "play/versus.hpp"

#include <algorithm>
#include <utility>

#include "game/sounds.hpp"
#include "play/key_actions.hpp"
#include "profile/chosen_options.hpp"

namespace quintet {
namespace {

/// The wait before a round begins, or goes on after a pause, and after it has ended.
constexpr double kNewRoundSeconds = 1.8;
constexpr double kResumeSeconds = 1;
constexpr double kRoundEndingSeconds = 2.4;

constexpr int kTicksBetweenMatchSaves = 50;
constexpr int kMostTicksOwed = TickClock::kTicksPerSecond / 4;

}  // namespace

Versus::Versus(const GameEntry& game, Profile& profile, Feedback& feedback, Random& seeds)
    : game_(game), profile_(profile), feedback_(feedback), seeds_(seeds), arena_(feedback) {
  load();
  const bool stays = match_.is_under_way() || (match_.winner() && !match_.pairing.rival);
  chosen_ = stays ? match_.pairing : Pairing{.rival = std::min(rivals_beaten(), kRivals - 1)};
}

int Versus::rivals_beaten() const {
  return profile_.wallet().awards().rivals_beaten(info().id);
}

bool Versus::can_continue() const {
  return match_.is_under_way() && match_.pairing == chosen_;
}

void Versus::show_ladder() {
  pause();
  enter(Phase::Start);
}

void Versus::play() {
  if (follow_other_tab()) {
    return;
  }
  if (phase_ == Phase::Paused) {
    enter(Phase::Ready);
  } else if (can_continue()) {
    seat_round();
    enter(Phase::Ready);
  } else {
    start_match();
  }
}

void Versus::start_match() {
  // The player agreed to end the match that they saw, not what another tab has since made of it.
  if (follow_other_tab() || !is_open(chosen_)) {
    return;
  }
  match_ = Match{.slot = Slot::of_versus(game_),
                 .version = info().newest_rules(),
                 .seed = seeds_.next(),
                 .pairing = chosen_};
  coins_ = 0;
  seat_round();
  enter(Phase::Ready);
  save();
  profile_.records().trim();
}

void Versus::move_on() {
  if (!match_.winner()) {
    seat_round();
  }
  enter(match_.winner() ? Phase::Results : Phase::Ready);
}

bool Versus::follow_other_tab() {
  if (stamp_ == profile_.match_stamp(info())) {
    return false;
  }
  if (in_play()) {
    notice_ = {.text = "storage.other-tab"};
  }
  load();
  chosen_ = !match_.rounds.empty() && phase_ != Phase::Start ? match_.pairing : chosen_;
  enter(Phase::Start);
  return true;
}

void Versus::pointer(const Pointer& pointer) {
  if (phase_ == Phase::Playing) {
    arena_.pointer(pointer);
    save_if_due();
  }
}

bool Versus::key(const Key& key) {
  const std::optional<SidedKey> meant =
      match_.pairing.rival ? SidedKey{.action = action_for(key, info(), arena_.seat(0).options())}
                           : action_for_two(key, info(), keys_for_two_);
  if (!meant || !in_play()) {
    return false;
  }
  Seat& seat = arena_.seat(meant->side);
  Key action = key;
  action.code = meant->action;
  if (phase_ == Phase::Ready) {
    return seat.key_in_advance(action);
  }
  const bool used = seat.key(action);
  save_if_due();
  return used;
}

void Versus::miss_answer() {
  if (question_) {
    asked_ = false;
    pause();
  }
}

void Versus::configure(const Stage& stage) {
  arena_.configure(stage, options_for(info(), profile_.settings()));
  keys_for_two_ = options_for(as_played_by_two(info()), profile_.settings());
}

void Versus::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, TickClock::kLongestFrameSeconds);
  seconds_in_phase_ += seconds;
  if (phase_ == Phase::Playing) {
    play_ticks(seconds);
  }
  if (phase_ != Phase::Start && phase_ != Phase::Paused) {
    arena_.animate(seconds);
  }
  if (phase_ == Phase::Ready &&
      seconds_in_phase_ >= (arena_.referee().ticks() == 0 ? kNewRoundSeconds : kResumeSeconds)) {
    enter(Phase::Playing);
  } else if (phase_ == Phase::Ending && seconds_in_phase_ >= kRoundEndingSeconds) {
    move_on();
  }
}

void Versus::draw(Frame& frame) {
  if (phase_ != Phase::Start) {
    arena_.draw(frame);
  }
}

bool Versus::at_rest() const {
  return phase_ == Phase::Start || phase_ == Phase::Paused ||
         (phase_ == Phase::Results && arena_.at_rest());
}

/// Between two rounds it pauses at the next, which would otherwise begin with nobody there.
void Versus::pause() {
  if (phase_ == Phase::Ending && !match_.winner()) {
    move_on();
  }
  if (in_play()) {
    enter(Phase::Paused);
    save();
  }
}

std::optional<Hud> Versus::hud() const {
  if (phase_ == Phase::Start) {
    return std::nullopt;
  }
  Hud hud = arena_.hud(match_, round());
  if (hud.match && phase_ == Phase::Ready) {
    hud.match->banner =
        arena_.referee().ticks() == 0 ? Text("versus.round", round() + 1) : "hud.get-ready";
  } else if (hud.match && phase_ == Phase::Results) {
    hud.match->banner = {};
  }
  return hud;
}

std::optional<Question> Versus::take_question() {
  return question_ && in_play() && !std::exchange(asked_, true) ? question_ : std::nullopt;
}

void Versus::hear(const Answer& answer) {
  if (question_ && question_->ticket == answer.ticket) {
    question_.reset();
    script_.follow(answer.log);
  }
}

void Versus::load() {
  match_ = profile_.match(game_).value_or(Match());
  stamp_ = profile_.match_stamp(info());
}

/// The round that is under way, or else the next.
void Versus::seat_round() {
  if (match_.rounds.empty() || match_.rounds.back().winner) {
    match_.rounds.emplace_back();
    match_.plan = {};
  }
  arena_.take({match_.board(round(), 0), match_.board(round(), 1)}, match_.pairing,
              match_.pairing.rival ? 1 : 2);
  script_ = {};
  script_.follow(match_.plan);
  question_.reset();
}

void Versus::enter(Phase phase) {
  if (phase != Phase::Playing) {
    arena_.interrupt();
  }
  phase_ = phase;
  seconds_in_phase_ = 0;
  clock_ = {};
  ticks_owed_ = 0;
}

/// If the rival's plan is late, both clocks wait for it, and then catch up.
void Versus::play_ticks(double seconds) {
  ticks_owed_ = std::min(ticks_owed_ + clock_.advance(seconds), kMostTicksOwed);
  for (; ticks_owed_ > 0 && script_.can_go_on(info().versus) && !arena_.referee().winner();
       --ticks_owed_) {
    play_tick();
  }
  save_if_due();
}

void Versus::play_tick() {
  arena_.seat(0).tick();
  Seat& second = arena_.seat(1);
  if (const std::optional<int> rank = match_.pairing.rival) {
    script_.play_tick(second, [&] {
      if (!second.run().game->over()) {
        question_ = ask_for_plan(second.run(), *rank, whim_for(second.run(), 1));
        asked_ = false;
      }
    });
  } else {
    second.tick();
  }
  for (int side = 0; side < kSides; ++side) {
    if (const auto attack = arena_.referee().attack_on(side, match_.pairing.handicap)) {
      arena_.seat(side).apply(*attack);
    }
  }
}

/// After every move of a person's, and every so often.
void Versus::save_if_due() {
  const Round& saved = match_.rounds.back();
  const auto has_moved = [&](int side) {
    return arena_.seat(side).run().game->moves() != saved.efforts[side].moves;
  };
  const Referee referee = arena_.referee();
  if (referee.winner() || referee.ticks() - saved.ticks >= kTicksBetweenMatchSaves ||
      has_moved(0) || (!match_.pairing.rival && has_moved(1))) {
    save();
  }
}

/// A match pays as it is won, so that closing the tab in mid-ending loses nothing.
void Versus::save() {
  if (follow_other_tab()) {
    return;
  }
  match_.rounds.back() = Round::of(arena_.seat(0).run(), arena_.seat(1).run());
  match_.plan = script_.remainder();
  match_.date_milliseconds = profile_.now_milliseconds();
  if (match_.rounds.back().winner) {
    reward();
    enter(Phase::Ending);
  }
  profile_.save_match(match_);
  stamp_ = profile_.match_stamp(info());
}

void Versus::reward() {
  // It lets the last move's own sound be heard first.
  constexpr float kCheerDelaySeconds = 0.5F;
  const std::optional<int> rival = match_.pairing.rival;
  if (!rival || match_.rounds.back().winner == 0) {
    feedback_.play({.sound = match_.winner() ? kNewBestSound : kAwardSound,
                    .delay_seconds = kCheerDelaySeconds});
  }
  if (rival && match_.winner() == 0) {
    Wallet wallet = profile_.wallet();
    const std::int64_t before = wallet.coins();
    wallet.awards().note_rivals(info().id, *rival + 1);
    coins_ = static_cast<int>(wallet.coins() - before);
    profile_.save_wallet(wallet);
  }
}

}  // namespace quintet
