#include "play/podium.hpp"

namespace quintet {

void Podium::set_for(const Deal& deal) {
  if (deal_ == deal) {
    return;
  }
  deal_ = deal;
  medals_.reset();
  question_ = ask(Wanted::Medals, daily_, deal.terms, *daily_.game().start(deal.terms));
  ticket_ = question_->ticket;
}

void Podium::hear(const Answer& answer) {
  if (answer.ticket == ticket_) {
    medals_ = answer.medals;
  }
}

int Podium::settle() {
  if (!deal_ || !medals_) {
    return 0;
  }
  const std::optional<Score> made =
      profile_.scores(daily_.under(deal_->terms.version)).find(deal_->terms.seed);
  Wallet wallet = profile_.wallet();
  const std::int64_t before = wallet.coins();
  wallet.awards().add_medal(daily_.info().id, deal_->day, medals_->won_by(made ? made->points : 0));
  const auto added = static_cast<int>(wallet.coins() - before);
  if (added > 0) {
    profile_.save_wallet(wallet);
  }
  return added;
}

}  // namespace quintet
