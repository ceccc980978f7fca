#include "play/arena.hpp"

#include <utility>

#include "play/pane_sharing.hpp"

namespace quintet {
namespace {

/// A face is worried from this much peril on, and its opponent's is glad.
constexpr int kWorryingPeril = 68;

/// Pressure is announced for this long.
constexpr int kPressureNewsSeconds = 4;

}  // namespace

Arena::Arena(Feedback& feedback)
    : feedback_(feedback),
      seats_{Seat(occupants_[0], feedback), Seat(occupants_[1], second_feedback_)} {}

void Arena::take(BothSides<Run> runs, Pairing pairing, int people) {
  interrupt();
  pairing_ = pairing;
  for (int side = 0; side < kSides; ++side) {
    occupants_[side].is_a_person = side < people;
    seats_[side].take(std::move(runs[side]));
  }
  share_panes();
}

void Arena::configure(const Stage& stage, const Options& options) {
  pane_ = stage.pane;
  for (Seat& seat : seats_) {
    seat.configure(stage, options);
  }
  if (seats_[0].run().game) {
    share_panes();
  }
}

void Arena::pointer(const Pointer& pointer) {
  const bool on_the_right = !pairing_.rival && pointer.pixel.x > pane_.board.centre().x;
  if (pointer.action == Pointer::Action::Down) {
    touches_[pointer.id] = on_the_right ? 1 : 0;
  }
  const auto touch = touches_.find(pointer.id);
  seats_[touch != touches_.end() ? touch->second : static_cast<int>(on_the_right)].pointer(pointer);
  if (pointer.action == Pointer::Action::Up || pointer.action == Pointer::Action::Cancel) {
    touches_.erase(pointer.id);
  }
}

void Arena::cancel_drags() {
  touches_.clear();
  for (Seat& seat : seats_) {
    seat.cancel_drag();
  }
}

void Arena::interrupt() {
  touches_.clear();
  for (Seat& seat : seats_) {
    seat.interrupt();
  }
}

void Arena::animate(double seconds) {
  for (Seat& seat : seats_) {
    seat.animate(seconds);
  }
  for (const Cue& cue : second_feedback_.cues()) {
    if (!pairing_.rival) {
      feedback_.play(cue);
    }
  }
  second_feedback_.clear();
}

void Arena::draw(Frame& frame) {
  // A nook moves with its board, which may dip.
  share_panes();
  for (Seat& seat : seats_) {
    seat.draw(frame);
  }
}

Hud Arena::hud(const Match& match, int round) const {
  const GameInfo& game = match.slot.info();
  const std::optional<int> winner = referee().winner();
  const int seconds = referee().ticks() / TickClock::kTicksPerSecond;
  const int seconds_pressed = seconds - game.versus.pressure.calm_seconds;
  MatchHud standing{.round = round + 1, .seconds = seconds, .pressed = seconds_pressed >= 0};
  for (int side = 0; side < kSides; ++side) {
    Contender& contender = standing.sides[side];
    contender = contender_on(side, game, pairing_);
    contender.wins = match.wins(side, round) + (winner == side ? 1 : 0);
    contender.mood = mood_of(side);
    contender.attack = static_cast<int>(seats_[side].run().game->exchange().attack);
  }
  if (winner) {
    const bool is_the_player = pairing_.rival && winner == 0;
    standing.banner = is_the_player ? "versus.your-round"
                                    : Text("versus.round-goes-to", standing.sides[*winner].name);
  }

  const Hud own = seats_[0].view().hud();
  Hud hud{.description = own.description,
          .tempo = own.tempo,
          .in_danger = own.in_danger,
          .on_a_streak = own.on_a_streak,
          .match = standing};
  if (occupants_[0].is_a_person && pairing_.rival) {
    hud.pad = own.pad;
  }
  if (standing.pressed && seconds_pressed < kPressureNewsSeconds && !winner) {
    hud.status = "versus.pressure";
    hud.alarm = true;
  }
  return hud;
}

void Arena::share_panes() {
  const GameView& first = seats_[0].view();
  seats_[0].place(pane_);
  const glm::vec2 shape = first.framing().bounds.size();
  // A board may take a narrower layout in a half.
  seats_[0].place(halves_of(pane_, shape)[0]);
  const glm::vec2 shape_in_half = first.framing().bounds.size();
  seats_[0].place(pane_);
  const bool as_equals = !pairing_.rival || halves_suffice(pane_, shape_in_half);
  seats_[1].view().miniaturise(!as_equals);

  BothSides<Pane> panes;
  if (as_equals) {
    panes = halves_of(pane_, shape_in_half);
  } else if (const std::optional<Rect> nook = first.nook()) {
    const Camera& camera = seats_[0].camera();
    panes = {pane_, inset_in(pane_, {.low = camera.pixel_at({nook->low.x, nook->high.y}),
                                     .high = camera.pixel_at({nook->high.x, nook->low.y})})};
  } else {
    panes = with_a_strip(pane_, shape);
  }
  for (int side = 0; side < kSides; ++side) {
    seats_[side].place(panes[side]);
  }
}

Mood Arena::mood_of(int side) const {
  if (const std::optional<int> winner = referee().winner()) {
    return winner == side ? Mood::Glad : Mood::Sad;
  }
  const auto is_in_peril = [&](int whose) {
    return seats_[whose].run().game->exchange().peril >= kWorryingPeril;
  };
  if (is_in_peril(side)) {
    return Mood::Worried;
  }
  return is_in_peril(other_side(side)) ? Mood::Glad : Mood::Calm;
}

Contender contender_on(int side, const GameInfo& game, Pairing pairing) {
  if (side == 1 && pairing.rival) {
    const RivalInfo& rival = game.versus.rivals[*pairing.rival];
    return {.picture = rival.id, .name = rival.name};
  }
  return {.picture = side == 0 ? "one" : "two",
          .name = pairing.rival ? "versus.you" : Text("versus.player", side + 1)};
}

}  // namespace quintet
