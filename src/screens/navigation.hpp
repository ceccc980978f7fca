#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "play/versus.hpp"
#include "screens/screen.hpp"

namespace quintet {

/// Where the player is, as a stack of screens. From the bottom: home, the screen of the visit's
/// phase, perhaps a theatre or a review, and perhaps a sheet. Every change of screen is made here,
/// and every kind of input comes through here to the screen on top, and to no other.
class Navigation {
 public:
  explicit Navigation(Context& context);
  Navigation(const Navigation&) = delete;
  Navigation& operator=(const Navigation&) = delete;

  /// Leaves wherever the player is, for a game's start screen or, with null, for home.
  void enter(const GameEntry* game);

  /// Pauses what is beneath, and closes any sheet first. A review also takes a theatre's place.
  void open(Screen screen);
  void watch(const Replay& replay);

  /// From the start screen, to which Back then leads. From a map that a link has opened, it leads
  /// home.
  void open_map();
  bool came_by_start() const { return came_by_start_; }

  /// The same for the ladder, whose matches take the place of the visit's runs until it is left.
  void open_ladder(bool from_start);
  void leave_ladder();

  /// Closes the sheet, the theatre or the review that is on top.
  void close();

  void pause();

  /// A visit changes its phase by itself, so call this after anything that may have reached it.
  void follow_visit();

  /// Catches up with what another tab has done to the run.
  void follow_other_tab();

  void key(const Key& key);
  void obey(Shortcut shortcut);

  /// For the board, which has them only while it is on top and in play.
  void pointer(const Pointer& pointer);
  void press(int button);
  void cancel_drags();

  /// For the button that opens `sheet`. One that is pressed after its screen has gone opens
  /// nothing.
  template <class ButtonsScreen>
  void open_from(Screen sheet) {
    showing<ButtonsScreen>() != nullptr ? open_by_button(std::move(sheet)) : pause();
  }

  /// The same for a button that every screen has.
  void open_by_button(Screen sheet);

  /// Does nothing unless the top screen's menu has such a row to work.
  void choose(std::string_view row_id, const Field& value);

  /// The screen on top, if it is of this type.
  template <class Type>
  Type* showing() {
    return std::get_if<Type>(&stack_.back());
  }

  /// Each is null where there is none.
  Visit* visit() const { return visit_.get(); }
  const GameInfo* game() const { return visit_ ? &visit_->info() : nullptr; }
  Versus* versus() const { return versus_.get(); }
  Theatre* theatre() const;
  Study* study() const;
  Activity* activity() const;

  /// The index of the theme that is showing.
  int theme() const;

  /// A start screen's picture may move for ever, and need not do so behind a sheet.
  bool hides_activity() const;

  /// What follows the game's id in the address. It stays there until the player moves on from it,
  /// so that it can be reloaded, or opened in another browser.
  void set_link(std::string_view link) { link_ = link; }

  /// Whether `write` may give something else than it did, once for each time that it may.
  bool take_change() { return std::exchange(changed_, false); }
  void mark_changed() { changed_ = true; }

  /// All that the page needs to show where the player is.
  Json write();

 private:
  std::string link() const;
  const ReviewScreen* review() const;
  bool has_sheet() const;

  /// Of the match, or else of the visit. At home it is the start.
  Phase phase() const;
  int steps_from_home() const;
  void close_sheet();
  std::optional<Shortcut> shortcut_for(const Key& key) const;
  std::optional<Menu> menu();

  Context& context_;
  std::unique_ptr<Visit> visit_;
  std::unique_ptr<Versus> versus_;
  std::vector<Screen> stack_;
  std::string link_;
  bool came_by_start_ = false;
  bool changed_ = true;
};

}  // namespace quintet
