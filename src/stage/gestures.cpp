#include "stage/gestures.hpp"

#include <glm/geometric.hpp>

namespace quintet {

char Key::letter() const {
  // A label of one byte is ASCII, and so from a Latin layout, which may have moved its letters.
  if (label.size() == 1) {
    return label[0] >= 'a' && label[0] <= 'z' ? label[0] : '\0';
  }
  return code.size() == 4 && code.starts_with("Key") ? static_cast<char>(code[3] - 'A' + 'a')
                                                     : '\0';
}

std::optional<int> Key::numbered(int count) const {
  if (code.empty()) {
    return std::nullopt;
  }
  const std::string_view row = code.substr(0, code.size() - 1);
  const int index = code.back() - '1';
  const bool picks = (row == "Digit" || row == "Numpad") && index >= 0 && index < count;
  return picks ? std::optional(index) : std::nullopt;
}

std::optional<Gesture> Gestures::read(const Pointer& pointer, const Camera& camera) {
  using Action = Pointer::Action;
  using Phase = Gesture::Phase;
  const Rect roll = camera.pick(Rect{.high = glm::vec2(pointer.touch ? kTapRollPixels : 0)});
  const auto gesture = [&](Phase phase) {
    return Gesture{.phase = phase,
                   .point = camera.pick(pointer.pixel),
                   .touch = pointer.touch,
                   .seconds = pointer.seconds,
                   .tap_roll = roll.size().x};
  };

  if (!owner_) {
    if (pointer.action == Action::Down) {
      owner_ = pointer.id;
      return gesture(Phase::Press);
    }
    if (pointer.touch || pointer.action == Action::Up) {
      return std::nullopt;
    }
    return gesture(pointer.action == Action::Move ? Phase::Hover : Phase::Leave);
  }

  if (ignores(pointer)) {
    return std::nullopt;
  }
  switch (pointer.action) {
    case Action::Down:  // Its Up was lost on the way, so the drag goes on from here.
    case Action::Move:
      return gesture(Phase::Drag);
    case Action::Up:
      owner_.reset();
      return gesture(Phase::Release);
    case Action::Cancel:
    case Action::Leave:  // A drag is captured, so it leaves only when the browser takes it away.
      return cancel();
  }
  return std::nullopt;
}

std::optional<Gesture> Gestures::cancel() {
  if (!owner_) {
    return std::nullopt;
  }
  owner_.reset();
  return Gesture{.phase = Gesture::Phase::Cancel};
}

bool SecondFinger::taps(const Pointer& pointer, const Gestures& gestures) {
  using Action = Pointer::Action;
  if (pointer.action == Action::Down && pointer.touch && gestures.ignores(pointer)) {
    landing_ = pointer;
    return false;
  }
  if (!landing_ || landing_->id != pointer.id) {
    return false;
  }
  const bool like_a_tap = glm::distance(pointer.pixel, landing_->pixel) < kTapRollPixels &&
                          pointer.seconds - landing_->seconds < kLongestTapSeconds;
  if (!like_a_tap || pointer.action != Action::Move) {
    landing_.reset();
  }
  return like_a_tap && pointer.action == Action::Up;
}

}  // namespace quintet
