#include "screens/context.hpp"

namespace quintet {

void EndingScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Retry) {
    context.visit().restart();
  }
}

}  // namespace quintet
