#include "record/log.hpp"

#include <utility>

#include "core/bad_input.hpp"

namespace quintet {
namespace {

/// All are safe in a link. Each holds five bits of a number, lowest first; those in the second half
/// say that more follow.
constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::uint64_t kBase = kDigits.size() / 2;
constexpr int kMostDigits = 7;

/// A command's first number holds its verb and how many arguments follow.
constexpr std::uint64_t kArgumentCounts = 4;

void write_number(std::string& letters, std::uint64_t number) {
  for (; number >= kBase; number /= kBase) {
    letters += kDigits[static_cast<std::size_t>(kBase + number % kBase)];
  }
  letters += kDigits[static_cast<std::size_t>(number)];
}

std::uint64_t read_number(std::string_view letters, std::size_t& at) {
  std::uint64_t number = 0;
  std::uint64_t weight = 1;
  for (int count = 0; count < kMostDigits && at < letters.size(); ++count, weight *= kBase) {
    const std::size_t digit = kDigits.find(letters[at]);
    if (digit == std::string_view::npos) {
      break;
    }
    ++at;
    number += weight * (digit % kBase);
    if (digit < kBase) {
      return number;
    }
  }
  throw BadInput("commands: cannot be read from letter " + std::to_string(at));
}

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3, so that a small number is short whatever its sign.
std::uint64_t without_sign(std::int64_t number) {
  return number < 0 ? -2 * number - 1 : 2 * number;
}

std::int32_t with_sign(std::uint64_t number) {
  return static_cast<std::int32_t>(number % 2 == 0 ? number / 2 : ~(number / 2));
}

Command read_command(std::string_view letters, std::size_t& at) {
  const std::uint64_t head = read_number(letters, at);
  Command command{.verb = static_cast<std::int32_t>(head / kArgumentCounts)};
  for (std::size_t index = 0; index < head % kArgumentCounts; ++index) {
    command.arguments[index] = with_sign(read_number(letters, at));
  }
  return command;
}

void write_command(std::string& letters, Command command) {
  std::size_t count = command.arguments.size();
  while (count > 0 && command.arguments[count - 1] == 0) {
    --count;
  }
  write_number(letters, static_cast<std::uint32_t>(command.verb) * kArgumentCounts + count);
  for (std::size_t index = 0; index < count; ++index) {
    write_number(letters, without_sign(command.arguments[index]));
  }
}

}  // namespace

Log Log::read(std::string_view letters, int ticks) {
  if (letters.size() > kMostLetters) {
    throw BadInput("commands: longer than the limit of " + std::to_string(kMostLetters));
  }
  Log log;
  log.letters_ = letters;
  log.end_ = {.ticks = ticks, .ticks_since_command = ticks};
  for (Place& end = log.end_; end.letters < letters.size(); ++end.commands) {
    const std::uint64_t wait = read_number(letters, end.letters);
    if (std::cmp_greater(wait, end.ticks_since_command)) {
      throw BadInput("commands: they go on after the last of " + std::to_string(ticks) + " ticks");
    }
    end.ticks_since_command -= static_cast<int>(wait);
    read_command(letters, end.letters);
  }
  return log;
}

std::optional<Command> Log::next(Place& place) const {
  std::size_t at = place.letters;
  if (at == letters_.size() ||
      std::cmp_greater(read_number(letters_, at), place.ticks_since_command)) {
    ++place.ticks;
    ++place.ticks_since_command;
    return std::nullopt;
  }
  const Command command = read_command(letters_, at);
  place = {.letters = at, .commands = place.commands + 1, .ticks = place.ticks};
  return command;
}

Log::Place Log::place_after(int steps) const {
  Place place;
  while (place.steps() < steps) {
    next(place);
  }
  return place;
}

bool Log::overlaps_end_of(const Log& earlier, std::int64_t letters) const {
  if (letters_.empty()) {
    return false;
  }
  // The first wait is left out, since a log may have been parted in the middle of it.
  std::size_t first = 0;
  read_number(letters_, first);
  const std::string_view head = std::string_view(letters_).substr(first);
  for (std::string_view tail = earlier.letters_; std::cmp_greater_equal(tail.size(), letters);
       tail.remove_prefix(1)) {
    if (head.starts_with(tail)) {
      return true;
    }
  }
  return false;
}

void Log::add(const std::optional<Command>& step) {
  if (step) {
    write_number(letters_, end_.ticks_since_command);
    write_command(letters_, *step);
  }
  next(end_);
}

void Log::add(const Log& other, Place from) {
  while (!other.ends_at(from)) {
    add(other.next(from));
  }
}

void Log::cut(Place place) {
  letters_.resize(place.letters);
  end_ = place;
}

}  // namespace quintet
