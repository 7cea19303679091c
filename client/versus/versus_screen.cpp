#include "client/versus/versus_screen.hpp"

#include <fmt/format.h>

#include "client/audio/cue.hpp"
#include "client/defence/battle_screen.hpp"
#include "client/defence/party_members.hpp"
#include "client/net/interpolator.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"
#include "client/versus/dialogs.hpp"

namespace leyline::client {
namespace {

// The last blow is seen before the result covers it.
constexpr float kSecondsBeforeResult = 1.5F;

std::optional<double> rating_in(const v1::Profile& profile, std::string_view mode) {
    const auto found = std::ranges::find(profile.ratings(), mode, &v1::Rating::mode);
    return found != profile.ratings().end() ? std::optional{found->rating()} : std::nullopt;
}

class VersusScreen final : public BattleScreen {
public:
    VersusScreen(Context& context, const std::shared_ptr<MatchLink>& link)
        : BattleScreen(context, link),
          whole_(link),
          mode_(*client_mode_named(context, link->rules()->mode().id())),
          rivalry_(link),
          shown_(rivalry_.first_to_show()) {
        if (const std::shared_ptr<MatchLink> own = rivalry_.own_link()) own_ = mode_.match_screen(context, own);
    }

    [[nodiscard]] std::string_view name() const override { return name_; }

    [[nodiscard]] gfx::Rect chat_place(const gfx::Rect& canvas) const override {
        gfx::Rect place = field() != nullptr ? field()->chat_place(canvas) : Screen::chat_place(canvas);
        place.top = std::max(place.top, gfx::bottom(panel_.place()) + 8);
        return place;
    }

    [[nodiscard]] gfx::Rect selection_place() const override {
        return field() != nullptr ? field()->selection_place() : gfx::Rect{};
    }

    void on_focus_lost() override {
        if (own_) own_->on_focus_lost();
        if (plays_alone()) whole_->propose(pause_proposal(true));
    }

    void draw(ui::Ui& ui) override {
        if (!rivalry_.ready() || field() == nullptr) ui.batch().fill(ui.canvas(), gfx::kInk);
        if (!rivalry_.ready()) return;
        if (field() != nullptr) field()->draw(ui);
        const VersusHud hud{ui, context_.words, rivalry_, whole_->joined().options().versus(), ui.sprite(score_icon_)};
        if (!ui.covered()) {
            draw_over_field(hud);
        } else if (hud.standings().has_resumes_in_seconds()) {
            // A pause may be spent in a dialog, and must not end unannounced.
            draw_standstill(hud, *whole_);
        }
        if (const std::optional<Seat> own = rivalry_.own_seat()) {
            draw_dialog(hud, *own);
            ui.fact("place", hud.seat(*own).place());
        }
        ui.fact("field", shown_.value);
        ui.fact("round", hud.standings().round());
        ui.fact("stands_still", hud.standings().paused() || hud.standings().has_resumes_in_seconds());
    }

private:
    enum class Open { Nothing, Menu, GivingUp, Result };

    [[nodiscard]] bool shows_own() const { return rivalry_.own_field() == shown_; }
    [[nodiscard]] Screen* field() const { return shows_own() ? own_.get() : rival_.get(); }

    [[nodiscard]] std::uint32_t own_place() const {
        const std::optional<Seat> own = rivalry_.own_seat();
        return own && rivalry_.ready() ? rivalry_.standings().seats(static_cast<int>(own->value)).place() : 0;
    }

    [[nodiscard]] bool plays_alone() const {
        return own_ && own_place() == 0 &&
               std::ranges::count(rivalry_.standings().seats(), false, &v1::Standings::Seat::bot) == 1;
    }

    void show(versus::FieldIndex chosen) {
        if (std::exchange(shown_, chosen) == chosen) return;
        if (own_) own_->on_focus_lost();
        rival_.reset();
    }

    void advance(const FrameTime& time) override {
        try {
            rivalry_.update(time.now);
            if (!shows_own() && !rival_ && rivalry_.ready()) {
                if (const std::shared_ptr<MatchLink> link = rivalry_.look_at(shown_, time.now))
                    rival_ = mode_.match_screen(context_, link);
            }
        } catch (const BadSnapshot& error) {
            if (!own_) throw;
            context_.warn(reject(v1::Rejection::MALFORMED_MESSAGE, error.what()));
            return leave(false);
        }
        const std::size_t heard = context_.sounds.requests.size();
        if (own_) own_->update(time);
        if (!shows_own()) context_.sounds.requests.resize(heard);
        if (rival_) rival_->update(time);
        if (own_) follow_ending(time.seconds);
    }

    void follow_ending(float seconds) {
        const std::optional<v1::MatchEnded>& ended = whole_->ended();
        if (ended && ended->has_failure() && !leaving()) {
            context_.warn(ended->failure());
            return leave(false);
        }
        if (own_place() == 0) return;
        const float before = std::exchange(seconds_placed_, seconds_placed_ + seconds);
        if (before == 0 && own_place() == 1) context_.sounds.play(audio::Cue::Victory);
        // Once the match is decided its end is near, and brings the rating.
        const bool due = seconds_placed_ > kSecondsBeforeResult && (ended || !rivalry_.standings().decided());
        if (due && std::exchange(result_shown_for_end_, ended.has_value()) != std::optional{ended.has_value()})
            open_ = Open::Result;
    }

    void draw_over_field(const VersusHud& hud) {
        const gfx::Rect& canvas = hud.ui.canvas();
        const gfx::Rect place = field() != nullptr ? field()->standings_place(canvas) : standings_place(canvas);
        if (const auto chosen =
                panel_.place().intersects(selection_place()) ? std::nullopt : panel_.draw(hud, place, shown_))
            show(*chosen);
        if (!shows_own()) draw_rival_sign(hud);
        draw_standstill(hud, *whole_);
        if (const std::optional<Seat> own = rivalry_.own_seat()) act_on(draw_time_controls(hud, *whole_, *own));
    }

    void draw_rival_sign(const VersusHud& hud) {
        ui::Ui& ui = hud.ui;
        gfx::Rect bar = spectator_bar_place(ui.canvas());
        if (own_) {
            gfx::Rect rest = gfx::inset(ui::panel(ui, bar, ui::Skin::Navy, 0), 4, 2);
            if (ui::button(ui, "versus.own_field", gfx::cut_right(rest, ui.compact() ? 120 : 170, 8),
                           {.label = hud.words("versus.own_field"), .color = ui::kGreen, .hotkey = ui::Key::Escape}))
                show(rivalry_.own_field().value_or(shown_));
            ui::label(ui, rest, hud.words("versus.watching", {{"name", hud.name_of(shown_)}}), ui.body(18));
        }
        if (rival_ && !rivalry_.holds_back(shown_)) return;
        bar = rival_ ? gfx::Rect{bar.left, bar.top - 50, bar.width, 44}
                     : gfx::around(gfx::centre(ui.canvas()), {380, 90});
        if (rival_ && ui.narrow()) {
            // A mode's panel in the bottom right corner then stands above the bar.
            bar = {bar.left, bar.top - 40, bar.width - 272, bar.height + 40};
        } else if (bar.intersects(panel_.place())) {
            gfx::cut_left(bar, gfx::right(panel_.place()) + 6 - bar.left);
        }
        ui::centred_paragraph(ui, ui::panel(ui, bar, ui::Skin::Navy, 0),
                              hud.words(rival_ ? "versus.held_back" : "versus.not_yet_shown"),
                              ui.body(rival_ ? 15 : 17, gfx::Align::Centre));
    }

    void draw_dialog(const VersusHud& hud, Seat own) {
        if (open_ == Open::Menu) act_on(draw_versus_menu(hud, plays_alone()));
        if (open_ == Open::Result) {
            const PartyMembers party{*whole_};
            const bool quick = party.has_channel() && whole_->party_channel()->party().quick();
            act_on(draw_versus_result(
                hud, own, {whole_->ended().has_value(), party.in_company() || !quick, quick, rating_words()}));
        }
        if (open_ != Open::GivingUp) return;
        const std::optional<bool> answer =
            ui::confirm(hud.ui, "give_up",
                        {hud.words("versus.give_up"),
                         hud.words(hud.standings().rated() ? "versus.give_up_rated" : "versus.give_up_text"),
                         hud.words("versus.give_up"), hud.words("common.cancel"), true});
        if (answer) open_ = Open::Menu;
        if (answer == true) leave(true);
    }

    [[nodiscard]] std::string rating_words() const {
        constexpr double kFirstRating = 1500;
        const std::optional<double> now = rating_in(context_.profile(), mode_.id);
        if (!rivalry_.standings().rated() || !now) return context_.words("versus.unrated");
        return context_.words("versus.new_rating",
                              {{"rating", fmt::format("{:.0f}", *now)},
                               {"change", fmt::format("{:+.0f}", *now - rating_before_.value_or(kFirstRating))}});
    }

    void act_on(VersusChoice choice) {
        switch (choice) {
            case VersusChoice::None: break;
            case VersusChoice::Menu:
                open_ = own_place() != 0 ? Open::Result : Open::Menu;
                if (plays_alone()) whole_->propose(pause_proposal(true));
                break;
            case VersusChoice::Close:
                open_ = Open::Nothing;
                if (plays_alone()) whole_->propose(pause_proposal(false));
                break;
            case VersusChoice::Settings: context_.open_settings(); break;
            case VersusChoice::GiveUp: open_ = Open::GivingUp; break;
            case VersusChoice::SaveAndQuit: leave(false); break;
            case VersusChoice::Leave: leave(true); break;
            case VersusChoice::Rematch:
                PartyMembers{*whole_}.in_company() ? go_to_party(PartyStep::Rematch) : play_again(false);
                break;
            case VersusChoice::AnotherQuick: play_again(true); break;
        }
    }

    void play_again(bool quick) {
        if (context_.session().match() != whole_ || leaving() || std::exchange(asking_, true)) return;
        Session& session = context_.session();
        if (PartyMembers{*whole_}.has_chat()) session.leave_party(nullptr);
        const auto go_on = guarded([this, quick](const Verdict& refusal) {
            asking_ = !refusal;
            if (refusal) return context_.warn(*refusal);
            context_.screens.replace(quick ? make_lobby_screen(context_)
                                           : context_.match_screen(context_.session().match()));
        });
        const v1::MatchOptions& options = whole_->joined().options();
        quick ? session.find_quick_match(options, go_on) : session.start_match(options, go_on);
    }

    std::shared_ptr<MatchLink> whole_;
    const ClientMode& mode_;
    std::string name_ = fmt::format("{}.versus", mode_.id);
    const char* score_icon_ = mode_.describe(context_).standing_icon;
    std::optional<double> rating_before_ = rating_in(context_.profile(), mode_.id);
    Rivalry rivalry_;
    versus::FieldIndex shown_;
    std::unique_ptr<Screen> own_;
    std::unique_ptr<Screen> rival_;
    StandingsPanel panel_;
    Open open_ = Open::Nothing;
    float seconds_placed_ = 0;
    std::optional<bool> result_shown_for_end_;
    bool asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_versus_screen(Context& context, const std::shared_ptr<MatchLink>& link) {
    return std::make_unique<VersusScreen>(context, link);
}

}  // namespace leyline::client
