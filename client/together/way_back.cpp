#include "client/together/way_back.hpp"

#include "client/screens/current_server.hpp"
#include "client/together/party.hpp"
#include "client/together/screens.hpp"

namespace leyline::client {
namespace {

// After a server's restart a party has no code until its leader, or a player of its match, is back.
constexpr int kTriesAfterALoss = 10;
constexpr std::chrono::duration<float> kBetweenTriesOfACode{2.5F};

}  // namespace

v1::Whereabouts place_on_server(const Context& context) {
    const std::shared_ptr<MatchLink> link = context.session().match();
    const PartyChannel& channel = context.session().party_channel();
    const v1::Party& party = channel.party();
    const bool interrupted =
        link && (!link->ended() || link->ended()->failure().reason() == v1::Rejection::SERVER_STOPPING);
    const bool watched = link && link->joined().spectator();
    const bool gathers = !party.code().empty() && (!party.started() || (channel.played_in_company() && !watched));

    v1::Whereabouts place;
    if (!interrupted && !gathers) return place;
    *place.mutable_party() = lobby_like(party);
    place.mutable_party()->set_code(party.code());
    place.set_leads(leads(context, party));
    place.set_role(v1::Whereabouts::ROLE_IN_LOBBY);
    if (!interrupted) return place;
    place.set_role(watched ? v1::Whereabouts::ROLE_WATCHING : v1::Whereabouts::ROLE_PLAYING);
    place.set_run_id(link->joined().run_id());
    v1::MatchOptions& options = *place.mutable_party()->mutable_options() = link->joined().options();
    options.set_mode(std::string{link->rules()->mode().id()});
    return place;
}

WayBack::WayBack(Context& context, v1::Whereabouts place, After after, Session::OnReply on_end)
    : context_(&context),
      place_(std::move(place)),
      after_(after),
      on_end_(std::move(on_end)),
      tries_left_(after == After::Crash ? 1 : kTriesAfterALoss) {}

void WayBack::update(float seconds) {
    if (!wait_) return;
    *wait_ -= std::chrono::duration<float>{seconds};
    if (wait_->count() > 0) return;
    wait_.reset();
    set_out();
}

void WayBack::set_out() {
    if (context_->offered_mode(place_.party().options().mode()) == nullptr)
        return on_end_(reject(v1::Rejection::UNKNOWN_MODE));
    if (place_.role() == v1::Whereabouts::ROLE_PLAYING) return take_seat();
    if (place_.role() == v1::Whereabouts::ROLE_WATCHING) return watch();
    enter_lobby();
}

void WayBack::take_seat() {
    Session& session = context_->session();
    const v1::MatchOptions& options = place_.party().options();
    const ClientMode* mode = context_->offered_mode(options.mode());
    const auto match_screen = [this, mode] {
        // Whoever played alone finds the mode's own screen under the match, as before.
        if (after_ == After::LostConnection && place_.party().code().empty() &&
            !context_->session().match()->is_versus() &&
            !context_->session().match()->rules()->mode().follows_real_time())
            context_->screens.push(mode->enter(*context_), Transition::Cut);
        return context_->match_screen(context_->session().match());
    };
    if (std::ranges::count(session.profile().saved_runs(), place_.run_id(), &v1::SavedRun::run_id) > 0) {
        v1::ResumeMatch resume;
        resume.set_mode(options.mode());
        resume.set_run_id(place_.run_id());
        resume.set_code(place_.party().code());
        return session.resume_as_asked(resume, showing(match_screen));
    }
    // A match by the real clock cannot wait for anybody, so the nearest thing is another in the same place.
    if (session.rules(options.mode())->mode().follows_real_time() && !options.has_versus())
        return session.start_match(options, showing(match_screen));
    if (place_.party().code().empty()) return on_end_(reject(v1::Rejection::NO_SAVED_RUN));
    tries_left_ = 1;
    enter_lobby();
}

void WayBack::enter_lobby() {
    const auto lobby_screen = [this] { return make_lobby_screen(*context_); };
    const bool server_forgot = after_ == After::LostConnection ? place_.leads() : place_.has_own();
    const bool reopens = server_forgot && place_.role() == v1::Whereabouts::ROLE_IN_LOBBY;
    context_->session().join_lobby(place_.party().code(),
                                   showing(lobby_screen, [this, reopens, lobby_screen](const v1::Rejection& refusal) {
                                       if (!reopens || refusal.reason() != v1::Rejection::UNKNOWN_CODE)
                                           return try_later_or_end(refusal);
                                       context_->session().create_lobby(place_.party(), showing(lobby_screen));
                                   }));
}

void WayBack::watch() {
    const auto spectator_screen = [this] { return make_spectator_screen(*context_, context_->session().match()); };
    context_->session().watch(place_.party().code(),
                              showing(spectator_screen, std::bind_front(&WayBack::try_later_or_end, this)));
}

Session::OnReply WayBack::showing(MakeScreen make_screen, std::function<void(const v1::Rejection&)> if_refused) {
    return [this, alive = std::weak_ptr{lifetime_}, make_screen = std::move(make_screen),
            if_refused = std::move(if_refused)](const Verdict& refusal) {
        if (alive.expired()) return;
        if (refusal) return if_refused ? if_refused(*refusal) : on_end_(refusal);
        context_->screens.pop_to_first(Transition::Cut);
        context_->screens.push(make_screen(), Transition::Cut);
        on_end_(std::nullopt);
    };
}

void WayBack::try_later_or_end(const v1::Rejection& refusal) {
    if (refusal.reason() != v1::Rejection::UNKNOWN_CODE || --tries_left_ == 0) return on_end_(refusal);
    wait_ = kBetweenTriesOfACode;
}

std::string lapse_words(const ui::Dictionary& words, const v1::Whereabouts& place, const v1::Rejection& refusal) {
    switch (refusal.reason()) {
        case v1::Rejection::LOBBY_FULL:
            return place.role() == v1::Whereabouts::ROLE_WATCHING ? words(refusal) : words("rejoin.seat_lost");
        case v1::Rejection::NOT_INVITED:
        case v1::Rejection::NOT_IN_MATCH:
        case v1::Rejection::NO_SAVED_RUN:
        case v1::Rejection::UNKNOWN_CODE:
            return words(place.role() == v1::Whereabouts::ROLE_IN_LOBBY ? "rejoin.party_gone" : "rejoin.match_gone");
        default: return words(refusal);
    }
}

}  // namespace leyline::client
